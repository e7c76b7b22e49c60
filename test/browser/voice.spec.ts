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
  await expect(page.getByRole('alertdialog')).toContainText("Send your voice to the browser's vendor?");
  await keys.button('Cancel');
  expect(await page.evaluate(() => window.speech.recognizer)).toBeUndefined();
  await keys.button('Speak to Clauseway');
  await keys.button('Agree and dictate');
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

  await test.step('only a voice on the device hears personal data', async () => {
    // Whatever is asked, the answer holds an address.
    await page.route('**/api/chat', async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replaceAll('I am Clauseway', 'Ask ana@example.com'),
      });
    });
    for (const [localService, heard] of [
      [false, 'Ask [EMAIL_1]'],
      [true, 'Ask ana@example.com'],
    ]) {
      await page.evaluate((localService) => {
        window.speech.voices = [{ name: 'Voice', lang: 'en-US', localService }];
      }, localService);
      await keys.ask('Hello');
      await expect.poll(() => lastSaid(page)).toMatchObject({ text: expect.stringContaining(heard) });
    }
  });
});

test("the browser's real recognizer can be asked where it runs", async ({ page }) => {
  const keys = keyboardOf(page);
  await page.goto('/?chat=new');
  await keys.button('Settings');
  await keys.toggle(/Advanced Mode/);
  await keys.toggle('User Voice Input');
  await expect(page.getByText(/runs on this device|dictated audio to its vendor/)).toBeVisible();
});

test("the portal chat listens on the device, and never turns to the browser's vendor", async ({ owner: page }) => {
  await scriptSpeech(page, { onDevice: true });
  const keys = keyboardOf(page);
  await page.goto('/portal/chat');
  await keys.button('Settings');
  await keys.toggle('Talk to me');
  await keys.button(/^Speak to/);
  await expect(page.getByText('Listening...')).toBeVisible();
  await expect(page.getByText('Dictation runs on this device.')).toBeVisible();
  expect(await page.evaluate(() => window.speech.recognizer.processLocally)).toBe(true);
  await dictate(page, 'What does ISO 27001 A.5.15 require?');
  await expect.poll(() => lastSaid(page)).toMatchObject({ text: 'Got it.' });
  await keys.button('Send');
  await expect.poll(() => lastSaid(page)).toMatchObject({ text: expect.stringContaining('(ISO 27001 A.5.15)') });
  await keys.button('Stop speaking');
  await expect(page.getByText('Voice Ready')).toBeVisible();

  await keys.button(/^Speak to/);
  await expect(page.getByText('Listening...')).toBeVisible();
  await page.evaluate(() => window.speech.recognizer.onerror({ error: 'language-not-supported' }));
  await expect(page.getByText('which the organisation does not allow')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Speak to/ })).toBeHidden();
  expect(await page.evaluate(() => window.speech.recognizer.processLocally)).toBe(true);
});
