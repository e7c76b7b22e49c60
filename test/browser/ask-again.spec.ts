import { BREACH_QUESTION, lastAnswer } from './chat-actions.js';
import { expect, test } from './fixtures.js';

test('a retry after a lost reply costs nothing, and an interrupted question offers one', async ({ page }) => {
  const sent: { key?: string; retryOf?: string }[] = [];
  page.on('request', (request) => {
    if (!request.url().endsWith('/api/chat')) return;
    sent.push({ key: request.headers()['idempotency-key'], retryOf: request.postDataJSON().retryOf });
  });
  await page.route('**/api/chat', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto('/');
  await page.getByRole('link', { name: 'Ask a question' }).first().click();
  await page.getByRole('button', { name: BREACH_QUESTION }).click();
  await page.getByRole('log').getByRole('button', { name: 'Try again' }).dblclick();
  await expect(lastAnswer(page)).toContainText('72 hours');
  await expect(page.getByText('9 questions left')).toBeVisible();
  expect(sent).toEqual([sent[0], sent[0]]);

  // The page is shown the question without its answer, as one that was opened before the answer came.
  const withoutAnswer: Parameters<typeof page.route>[1] = async (route) =>
    route.fulfill({ json: (await (await route.fetch()).json()).slice(0, 1) });
  await page.route('**/api/**/messages*', withoutAnswer);
  await page.reload();
  await expect(page.getByText('This question was interrupted')).toBeVisible();
  await page.unroute('**/api/**/messages*', withoutAnswer);
  await page.getByRole('log').getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('log')).toContainText('72 hours');
  await expect(page.getByRole('log').getByText(BREACH_QUESTION, { exact: true })).toHaveCount(1);
  expect(sent[2]?.retryOf).toBeDefined();
});
