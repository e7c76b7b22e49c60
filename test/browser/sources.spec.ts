import { SAMPLE_SOURCE } from '../support/inputs/sample-source.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';
import { post } from './people.js';

test('a preview names columns that are alike, and follows the choice', async ({ owner: page }) => {
  await page.goto('/portal/sources');
  const buffer = Buffer.from('ID;Text (EN);Text (FR)\nL-1;Trim the wicks each night.;Couper les mèches chaque soir.');
  await page.locator('input[type=file]').setInputFiles({ name: 'Lamps.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText('It is unclear which column holds the text')).toBeVisible();
  await page.getByRole('combobox', { name: 'Text' }).click();
  await page.getByRole('option', { name: 'C · Text (FR)' }).click();
  await expect(page.getByRole('cell', { name: 'Couper les mèches chaque soir.' })).toBeVisible();
  await expectAccessible(page);
});

test('an import shows its progress, and becomes a link without a reload', async ({ owner: page }) => {
  await page.goto('/portal/sources');
  const buoys = Array.from({ length: 40 }, (_, at) => `B-${at};Buoy ${at};The keeper shall repaint buoy ${at}.`);
  const buffer = Buffer.from([SAMPLE_SOURCE, ...buoys].join('\n'));
  await page.locator('input[type=file]').setInputFiles({ name: 'Harbour Code.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('progressbar', { name: 'Harbour Code' })).toBeVisible();
  await expect(page.getByText('Imported Harbour Code with 42 clauses').first()).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('link', { name: 'Harbour Code' })).toBeVisible();

  // Other tests share this organisation.
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('Nothing imported yet')).toBeVisible();
});

test("the profile is filled in by keyboard, and outlasts a reload and a colleague's save", async ({ owner: page }) => {
  const keys = keyboardOf(page);
  const path = '/api/organization/profile';
  await page.goto('/portal/profile');
  await keys.fill({ Employees: '120' });
  await keys.button('Countries');
  await expect(page.locator('[role=menu]:focus-within')).toBeVisible();
  await page.keyboard.type('Germ');
  await expect(page.getByRole('menuitemcheckbox', { name: 'Germany' })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await keys.choose('Sector', 'Health');

  await page.request.put(path, { data: { countries: ['FR'] } });
  await keys.button('Save');
  await expect(page.getByRole('definition').filter({ hasText: 'France' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Remove Germany' })).toBeVisible();
  await expectAccessible(page);
  await keys.button('Keep my changes');
  await keys.button('Save');
  await expect(page.getByText('Profile saved').first()).toBeVisible();
  expect(await (await page.request.get(path)).json()).toEqual({
    frameworks: [],
    countries: ['DE'],
    employees: 120,
    sector: 'health',
  });
  // Other tests share this organisation.
  await page.request.put(path, { data: {} });
});

test('an unanswered question is dismissed or answered, and the answer changed and deleted', async ({ owner: page }) => {
  for (const dish of ['pancakes', 'pancakes', 'waffles'])
    await post(page, '/api/chat', { content: `Recipe for ${dish}` });
  const row = (text: string) => page.getByRole('tabpanel').getByRole('listitem').filter({ hasText: text });
  const dialog = page.getByRole('dialog');
  await page.goto('/portal/answers');
  await expect(row('pancakes')).toContainText('Times asked: 2');
  await row('waffles').getByRole('button', { name: 'Dismiss' }).click();
  await expect(row('waffles')).toBeHidden();

  await row('pancakes').getByRole('button', { name: 'Answer' }).click();
  await dialog.getByLabel('Ways of asking').fill('Is there a pancake day?\n\nWhen does the canteen make pancakes?');
  await dialog.getByLabel('Answer', { exact: true }).fill('On <b>Fridays</b>.');
  await keyboardOf(page).choose('Framework', 'ISO 9001');
  await dialog.getByRole('button', { name: 'Clauses to cite' }).click();
  await page.getByRole('menuitemcheckbox', { name: /^4\.1 / }).click();
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await page.reload();
  await expect(row('pancakes')).toContainText('Not saved');
  await row('pancakes').getByRole('button', { name: 'Answer' }).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();
  await expect(row('pancakes')).toBeHidden();

  await page.getByRole('tab', { name: 'Your answers' }).click();
  await expect(row('pancake day')).toContainText(/On <b>Fridays<\/b>\..*Ways of asking: 2.*ISO 9001.* 4\.1/);
  await row('pancake day').getByRole('button', { name: 'Edit' }).click();
  await dialog.getByLabel('Answer', { exact: true }).fill('On Mondays.');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(row('On Mondays.')).toBeVisible();
  await row('pancake day').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No answers of your own yet')).toBeVisible();
});
