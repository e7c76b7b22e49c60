import { SAMPLE_SOURCE } from '../support/sample-source.js';
import { expect, expectAccessible, test } from './fixtures.js';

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
