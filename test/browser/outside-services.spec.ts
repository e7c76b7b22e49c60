import { once } from 'node:events';
import { createServer } from 'node:http';
import { startChatProvider } from '../support/loopback/chat-provider.js';
import { startLoopbackStripe } from '../support/loopback/stripe.js';
import { newEmail, PASSWORD } from '../support/real-accounts.js';
import { BREACH_QUESTION, lastAnswer } from './chat-actions.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';
import { post } from './people.js';
import { lastSaid, scriptSpeech, toneFile } from './scripted-speech.js';

// One server has all three loopback services, so that it starts once.
const stripe = await startLoopbackStripe();
const provider = await startChatProvider(() => 'Notify the supervisory authority within 72 hours (GDPR Art. 33).');
const speechCalls = [];
const speech = createServer((request, response) => speechCalls.push(response) && request.resume());
await once(speech.listen(0, '127.0.0.1'), 'listening');
const speechUrl = `http://127.0.0.1:${speech.address().port}`;

test.use({
  viewport: PHONE,
  settings: { ...stripe.env, ...provider.settings(), TTS_BASE_URL: speechUrl, STT_BASE_URL: speechUrl },
});
test.afterAll(() => Promise.all([stripe.close(), provider.close(), speech.close()]));

async function nextSpeechCall() {
  await expect.poll(() => speechCalls.length).toBeGreaterThan(0);
  return speechCalls.shift();
}

test('a visitor pays for Pro, and then sees sources and the masked text that was sent', async ({ page, server }) => {
  const keys = keyboardOf(page);
  await page.goto('/pricing');
  await expect(page.getByText('Paid annually: $300 a year')).toBeVisible();
  await keys.button('Subscribe to Pro');
  await expect(page).toHaveURL('/signup?next=%2Fpricing');
  await post(page, '/api/auth/signup', { email: newEmail(), name: 'Example Buyer', password: PASSWORD });

  await page.goto('/pricing');
  await keys.fill({ 'Discount code': 'expired' });
  await keys.button('Subscribe to Pro');
  await expect(page.getByText('This discount code is unknown').first()).toBeVisible();
  await keys.fill({ 'Discount code': 'welcome' });
  await keys.button('Subscribe to Pro');
  await page.waitForURL(`${stripe.url}/pay/*`);
  const { session } = stripe.pay(page.url());
  await page.goto(`${server.url}/billing?checkout=success`);
  await expect(page.getByText('Current plan: Pro')).toBeVisible();
  await expect(page.getByText('Thank you')).toHaveCount(0);
  await page.goto(session.sent.success_url.replace('{CHECKOUT_SESSION_ID}', session.id));
  await expect(page.getByText('Thank you. Your payment has arrived.')).toBeVisible();
  await expectAccessible(page);
  const tab = page.waitForEvent('popup');
  await keys.button('Open the billing portal');
  await expect(await tab).toHaveURL(`${stripe.url}/portal/${session.customer}`);
  await (await tab).close();

  await page.goto('/?chat=new');
  await keys.ask(`${BREACH_QUESTION} Reply to <b>dpo@example.com</b>`);
  await expect(page.getByRole('article', { name: 'You' })).toContainText('<b>dpo@example.com</b>');
  await keys.button(/^GDPR Art\. 33/);
  await expect(lastAnswer(page).getByRole('link', { name: "Open the publisher's page" })).toBeVisible();
  await expectAccessible(page);
  await keys.button('Secure ✓');
  await expect(page.getByRole('dialog')).toContainText(/\[EMAIL\w*_1\]/);
  await expect(page.getByRole('dialog')).not.toContainText('dpo@example.com');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await keys.press(page.getByRole('list', { name: 'Follow-up questions' }).getByRole('button').first());
  await expect(page.getByText('148 questions left')).toBeVisible();
});

test("speech falls from Web Audio to an audio element to the browser's voice", async ({ page }) => {
  const keys = keyboardOf(page);
  async function expectTonePlayed() {
    await expect(page.getByText('Preparing your voice response...')).toBeVisible();
    (await nextSpeechCall()).end(toneFile());
    await expect(page.getByText('Speaking...')).toBeVisible();
    await expect(page.getByRole('status').getByText('Ready', { exact: true })).toBeVisible();
    expect(await lastSaid(page)).toBeUndefined();
  }
  await scriptSpeech(page, { dictation: false });
  await page.goto('/?chat=new');
  await keys.button('Settings');
  await keys.toggle(/Advanced Mode/);
  await keys.toggle('Bot Voice Output');
  await expectTonePlayed();

  await page.evaluate(() => {
    AudioContext.prototype.decodeAudioData = () => Promise.reject(new Error('No decoder'));
  });
  await keys.ask('Thanks');
  await expectTonePlayed();

  await keys.ask('Hello');
  (await nextSpeechCall()).writeHead(500).end();
  await expect.poll(() => lastSaid(page)).toMatchObject({ text: expect.stringContaining('I am Clause-way') });

  await test.step('a service that hangs gives way too', async () => {
    await page.clock.install();
    await page.evaluate(() => window.speech.said.splice(0));
    await keys.ask('Hello');
    const hanging = await nextSpeechCall();
    await Promise.all([once(hanging, 'close'), page.clock.fastForward(30_000)]);
    await expect.poll(() => lastSaid(page)).toMatchObject({ text: expect.stringContaining('I am Clause-way') });
  });

  await test.step("a browser with no recognizer dictates through the operator's service", async () => {
    await keys.toggle('User Voice Input');
    await expect(page.getByText("goes to this site's transcription service")).toBeVisible();
    await keys.button('Speak to Clauseway');
    await expect(page.getByRole('button', { name: 'Stop listening' })).toBeVisible();
    // The recorder needs some sound to write.
    await page.waitForTimeout(500);
    await keys.button('Stop listening');
    await expect(page.getByText('Transcribing...')).toBeVisible();
    const call = await nextSpeechCall();
    expect(call.req.url).toBe('/audio/transcriptions');
    call.end('{"text":"What is a processor?"}');
    await expect(page.getByRole('textbox')).toHaveValue('What is a processor?');
  });
});
