import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';

// A library of its own, which the other files' tests must not find.
test.use({ settings: { RATE_LIMIT_PER_MINUTE: '302' } });

test('a template is filled, edited, saved, approved, and acknowledged without an account', async ({
  owner: page,
  newVisitor,
}) => {
  const keys = keyboardOf(page);
  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().click();
  const text = page.getByRole('textbox', { name: 'Text', exact: true });

  await page.goto('/portal/templates');
  await page.getByLabel('Search by topic or clause').fill('A.8.13');
  await keys.link('Backup policy');
  await keys.choose('How often backups are made', 'every 4 hours');
  await expect(page.getByRole('article')).toContainText(/Example Ltd.*every 4 hours/s);
  const [word] = await Promise.all([page.waitForEvent('download'), press('Download for Word')]);
  expect(word.suggestedFilename()).toBe('Backup policy.docx');
  await press('Save to the library');

  await page.getByRole('link', { name: 'Edit the text' }).click();
  await text.fill(`${await text.inputValue()}\nTapes stay in the safe.\n`);
  await page.reload();
  await expect(text).toHaveValue(/every 4 hours.*in the safe/s);
  await expectAccessible(page);
  await press('Save as a new version');

  const sheet = page.getByRole('dialog', { name: 'Backup policy.md' });
  await expect(sheet.getByText('Draft', { exact: true })).toHaveCount(2);
  await expect(sheet.getByLabel('Next review')).toHaveValue(/^20/);
  await sheet.getByRole('button', { name: 'Approve' }).first().click();
  await press('Approve');
  await expect(sheet).toContainText(/By .?Example Owner/);
  await press('Ask staff to read it');
  await page.getByLabel('People').fill('Ana Example <ana@example.com>\nbo@example.com\tBo Example');
  await press('Ask them (2)');
  await press(/link of .?Ana/);
  const link = await page.getByRole('textbox', { name: 'Personal links' }).inputValue();

  const ana = await newVisitor();
  await ana.setViewportSize(PHONE);
  await ana.goto(link);
  await expect(ana.getByRole('article')).toContainText('Tapes stay in the safe.');
  await expectAccessible(ana);
  await ana.getByRole('button', { name: 'I have read it' }).click();
  await expect(ana.getByRole('status').filter({ hasText: 'acknowledged version 2' })).toBeVisible();

  await page.setViewportSize(PHONE);
  await page.reload();
  await expect(sheet.getByRole('listitem').filter({ hasText: '@example.com' })).toHaveText([
    /^Bo Example.*Not yet/,
    /^Ana Example.*Acknowledged/,
  ]);
  await expectAccessible(page);
});
