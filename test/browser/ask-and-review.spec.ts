import { readFile } from 'node:fs/promises';
import { BREACH_QUESTION, lastAnswer } from './chat-actions.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';

const policy = await readFile(new URL('access-control-policy.txt', import.meta.url), 'utf8');

test('a visitor asks a question and has a policy reviewed, by keyboard on a phone', async ({ page, request }) => {
  const keys = keyboardOf(page);
  await page.setViewportSize(PHONE);
  expect((await (await request.get('/api/status')).json()).models.status).toBe('ready');
  await page.goto('/');
  await keys.link('Ask a question');
  await expect(page.getByText('10 questions left · 2 reviews left')).toBeVisible();
  await expectAccessible(page);

  await keys.button(BREACH_QUESTION);
  await expect(lastAnswer(page)).toContainText('72 hours');
  await expect(lastAnswer(page)).toContainText('Art. 33');
  await expect(page.getByText('9 questions left')).toBeVisible();
  await keys.button('Secure ✓');
  await expect(page.getByRole('dialog')).toContainText('Nothing was sent to an outside service');
  await page.keyboard.press('Escape');

  await keys.attach('Access policy.txt', policy);
  await expect(page.getByText('Please choose the appropriate compliance standard')).toBeVisible();
  await keys.choose('Select a standard', 'ISO 27001');
  await expect(page.getByRole('button', { name: 'Start Document Review' })).toBeHidden();
  await keys.choose('Select a review objective', 'Complete review');
  await expectAccessible(page);
  await keys.button('Start Document Review');

  await expect(page.getByRole('heading', { name: 'Document Analysis Results' })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('9 questions left · 1 review left')).toBeVisible();
  const score = page.getByRole('progressbar', { name: 'Overall Alignment' });
  expect(Number(await score.getAttribute('aria-valuenow'))).toBeGreaterThan(0);
  await expect(page.getByRole('heading', { name: 'Gap Analysis' })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await keys.press(page.getByRole('tab', { name: 'Clause by clause' }));
  const accessRights = page.getByRole('button', { name: /^A\.5\.18 .*(Met|Partly met)$/ });
  if ((await accessRights.getAttribute('aria-expanded')) === 'false') await keys.press(accessRights);
  await expect(page.getByRole('group', { name: 'A.5.18' })).toContainText('review all access rights every quarter');
  const quotes = await page.getByRole('tabpanel').locator('mark').allTextContents();
  expect(quotes.length).toBeGreaterThan(0);
  for (const quote of quotes) expect(policy).toContain(quote);
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await keys.button('Export Report');
  expect((await download).suggestedFilename()).toMatch(/^Access.policy.*\.html$/);
  expect(await readFile(await (await download).path(), 'utf8')).toContain('A.5.18');
});

test('the review card names what is wrong with a file or a standard, and charges nothing', async ({ page }) => {
  const keys = keyboardOf(page);
  await page.goto('/?chat=new');
  await expect(page.getByText('10 questions left')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['x'], 'photo.png'));
    return dragged;
  });
  await page.getByRole('heading', { level: 1, name: 'Clauseway' }).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toHaveText('Unsupported format. Allowed formats: .docx, .pdf, .txt');
  await keys.attach('large.txt', Buffer.alloc(2.5 * 1024 * 1024, 'a'));
  await expect(page.getByRole('alert')).toHaveText(
    'File too large. Maximum size is 2MB (~50 pages). Your file is 2.5MB.',
  );
  await expect(page.getByRole('combobox', { name: 'Select a standard' })).toBeDisabled();

  await keys.attach('empty.txt', '');
  await keys.choose('Select a standard', 'Other');
  await keys.choose('Select a review objective', 'Gap analysis');
  const name = page.getByRole('textbox', { name: 'Standard or regulation name' });
  await keys.type(name, 'our own rules');
  await name.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Please enter a recognized standard');
  await keys.type(name, 'gdpr');
  await name.press('Enter');
  await expect(lastAnswer(page)).toContainText('This file is empty');
  await expect(page.getByText('2 reviews left')).toBeVisible();

  // Spending both for real would only repeat the test above.
  await page.route('/api/usage/anonymous', async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), documentReviewsRemaining: 0 } });
  });
  await page.goto('/?chat=new&review=true');
  await expect(page.getByText("You've reached your monthly document review limit")).toBeVisible();
  await expect(page.getByRole('link', { name: 'Upgrade your plan' })).toHaveAttribute('href', '/pricing');
  await page.getByRole('button', { name: 'Upload document for review' }).hover();
  await expect(page.getByRole('tooltip')).toHaveText('Upload document for review');
});
