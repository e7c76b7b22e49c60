import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';

const SCRIPT_BUDGET_BYTES = 170_000;

test('the landing page keeps to its script budget and loads nothing from elsewhere', async ({ page, server }) => {
  const scripts: Promise<Buffer>[] = [];
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByRole('table', { name: 'Compare plans' })).toBeVisible();

  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  console.log(`The landing page loads ${bytes} bytes of gzipped script.`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
  expect([...origins]).toEqual([server.url]);
  expect((await page.request.get('/tour.mp4')).headers()['content-type']).toContain('mp4');
  await expectAccessible(page);
});

test.describe('by keyboard on a phone', () => {
  test.use({ viewport: PHONE });

  test('the 404 page leads home, where the theme is kept and the app installs and works offline', async ({ page }) => {
    const keys = keyboardOf(page);
    expect((await page.request.get('/standards/iso-1')).status()).toBe(404);
    expect((await page.goto('/no-such-page')).status()).toBe(404);
    await expect(page.getByRole('heading', { name: '404 Page Not Found' })).toBeVisible();
    await expectAccessible(page);
    await keys.link('Back to home');
    await expect(page.getByRole('link', { name: 'Ask a question' })).toBeVisible();
    await keys.button('Switch to the dark theme');
    await page.reload();
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(14, 15, 19)');

    const install = page.getByRole('button', { name: /^Install/ });
    await expect(install).toBeVisible();
    await page.evaluate(() => {
      const prompt = () => dispatchEvent(new Event('appinstalled'));
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await keys.press(install);
    await expect(install).toBeHidden();

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const cached = await page.evaluate(async () => {
      await fetch('/api/status');
      const [name] = await caches.keys();
      return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
    });
    expect(cached).toEqual(['/offline.html']);
    await page.context().route('**/pricing', (route) => route.abort());
    await page.goto('/pricing');
    await expect(page.getByText('You are offline.')).toBeVisible();
    await expectAccessible(page);
  });

  test('the masking box and the support widget respond to typing', async ({ page }) => {
    const keys = keyboardOf(page);
    await page.goto('/dual-trust');
    await keys.fill({ 'Your text': 'Write to ana@example.com about A.5.15' });
    await expect(page.getByText('Write to [EMAIL_1] about A.5.15')).toBeVisible();

    await keys.button('Customer Support');
    await keys.ask('How much is Pro?');
    await expect(page.getByRole('log')).toContainText('$25 a month');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('log')).toBeHidden();
    await page.keyboard.press('Enter');
    await keys.link('Chat with Clauseway for Compliance');
    await expect(page.getByText('10 questions left')).toBeVisible();
  });

  test('the FAQ, the investor overview and the library can be explored', async ({ page }) => {
    const keys = keyboardOf(page);
    await page.goto('/faq');
    await expect(page).toHaveTitle('Frequently Asked Questions · Clauseway');
    await expect(page.getByRole('tab')).toHaveCount(5);
    await keys.press(page.getByRole('tab', { name: 'Pricing' }));
    const questions = page.getByRole('tabpanel', { name: 'Pricing' }).getByRole('button');
    await keys.press(questions.nth(0));
    await keys.press(questions.nth(1));
    await expect(page.getByRole('button', { expanded: true })).toHaveText([await questions.nth(1).innerText()]);
    await keys.type(page.getByRole('searchbox'), 'nothing like this');
    await expect(page.getByText('No question matches')).toBeVisible();

    expect((await page.goto('/valuation')).headers()['x-robots-tag']).toBe('noindex');
    await keys.button('Show details');
    await expect(page.getByText('Ten times recurring revenue.')).toBeVisible();
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /^Confidential/);

    await page.goto('/standards');
    await keys.type(page.getByRole('searchbox'), 'GDPR right to be forgotten');
    await keys.link(/^GDPR Art\. 17/);
    await expect(page.getByRole('navigation').getByText('Art. 17')).toBeVisible();
    await expect(page.getByText('model-written, and are not the standard')).toBeVisible();
  });
});
