import { expect, test } from './fixtures.js';

test('the API can be browsed and tried with files from this server alone', async ({ page, server }) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto('/api/docs');
  await page.getByText('Ask a question', { exact: true }).click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.locator('textarea').fill('{ "content": "What does GDPR Art. 33 say?" }');
  await page.getByRole('button', { name: 'Execute' }).click();
  await expect(page.locator('.live-responses-table')).toContainText('supervisory authority');
  expect([...origins]).toEqual([server.url]);
});
