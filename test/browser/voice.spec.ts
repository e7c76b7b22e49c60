import { BREACH_QUESTION } from './chat-actions.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';
import { dictate, lastSaid, scriptSpeech } from './scripted-speech.js';

test.use({ viewport: PHONE });

test("dictation and the browser's own voices go through every state", async ({ page }) => {
  await scriptSpeech(page);
  const keys = keyboardOf(page);
  await page.goto('/?chat=new');
  await keys.button('Settings');
  await keys.toggle(/Advanced Mode/);
  await keys.button('More Settings');
  await expect(page.getByRole('switch', { name: 'Web Search (Pro+)' })).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Reset Questions' })).toBeHidden();
  await keys.choose('Speech rate', '1.25 Fast');
  await keys.toggle('User Voice Input');
  await expect.poll(() => lastSaid(page)).toEqual({ text: 'Voice input is on.', lang: 'en-US', rate: 1 });
  await expectAccessible(page);

  await keys.button('Speak to Clauseway');
  await expect(page.getByRole('status').getByText('Listening')).toBeVisible();
  await keys.choose('Input language', 'DE Deutsch');
  await expect.poll(() => page.evaluate(() => window.speech.recognizer.lang)).toBe('de-DE');
  await page.evaluate(() => window.speech.recognizer.onerror({ error: 'no-speech' }));
  await expect(page.getByText('Could not recognize speech.').first()).toBeVisible();

  await keys.button('Enable voice output');
  await keys.button('Speak to Clauseway');
  await expect(page.getByRole('button', { name: 'Stop listening' })).toBeVisible();
  await dictate(page, BREACH_QUESTION);
  await expect.poll(() => lastSaid(page)).toMatchObject({ text: 'Got it.' });
  await keys.button('Send');
  await expect.poll(() => lastSaid(page)).toMatchObject({ text: expect.stringContaining('A controller must report') });
  await keys.button('Stop speaking');
  await expect(page.getByRole('status').getByText('Ready')).toBeVisible();
});

test('the portal chat listens and speaks too', async ({ owner: page }) => {
  await scriptSpeech(page);
  const keys = keyboardOf(page);
  await page.goto('/portal/chat');
  await keys.button('Settings');
  await keys.toggle('Talk to me');
  await keys.button(/^Speak to/);
  await expect(page.getByText('Listening...')).toBeVisible();
  await dictate(page, 'What does ISO 27001 A.5.15 require?');
  await expect.poll(() => lastSaid(page)).toMatchObject({ text: 'Got it.' });
  await keys.button('Send');
  await expect.poll(() => lastSaid(page)).toMatchObject({ text: expect.stringContaining('(ISO 27001 A.5.15)') });
  await keys.button('Stop speaking');
  await expect(page.getByText('Voice Ready')).toBeVisible();
});
