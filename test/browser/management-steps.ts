import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE } from './fixtures.js';
import { keyboardOf } from './keyboard.js';

/** The last of that name, which is the one in a dialog. */
export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).last().click();

export async function choose(page: Page, label: string, option: string): Promise<void> {
  await page.getByRole('combobox', { name: label, exact: true }).click();
  await page.getByRole('option', { name: option }).click();
}

/** A template is filled, edited, saved and approved, and Ana acknowledges it without an account. */
export async function adoptPolicy(page: Page, ana: Page): Promise<void> {
  const size = page.viewportSize();
  const keys = keyboardOf(page);
  const text = page.getByRole('textbox', { name: 'Text', exact: true });

  await page.goto('/portal/templates');
  await page.getByLabel('Search by topic or clause').fill('A.8.13');
  await keys.link('Backup policy');
  await keys.choose('How often backups are made', 'every 4 hours');
  await expect(page.getByRole('article')).toContainText(/Example Ltd.*every 4 hours/s);
  const [word] = await Promise.all([page.waitForEvent('download'), press(page, 'Download for Word')]);
  expect(word.suggestedFilename()).toBe('Backup policy.docx');
  await press(page, 'Save to the library');

  await page.getByRole('link', { name: 'Edit the text' }).click();
  await text.fill(`${await text.inputValue()}\nTapes stay in the safe.\n`);
  await page.reload();
  await expect(text).toHaveValue(/every 4 hours.*in the safe/s);
  await expectAccessible(page);
  await press(page, 'Save as a new version');

  const sheet = page.getByRole('dialog', { name: 'Backup policy.md' });
  await expect(sheet.getByText('Draft', { exact: true })).toHaveCount(2);
  await expect(sheet.getByLabel('Next review')).toHaveValue(/^20/);
  await sheet.getByRole('button', { name: 'Approve' }).first().click();
  await press(page, 'Approve');
  await expect(sheet).toContainText(/By .?Example Owner/);
  await press(page, 'Ask staff to read it');
  await page.getByLabel('People').fill('Ana Example <ana@example.com>\nbo@example.com\tBo Example');
  await press(page, 'Ask them (2)');
  await press(page, /link of .?Ana/);
  const link = await page.getByRole('textbox', { name: 'Personal links' }).inputValue();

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
  await page.setViewportSize(size);
}

/** An imported risk is scored, treated and accepted. */
export async function treatRisk(page: Page): Promise<void> {
  await page.goto('/portal/registers/risks');
  await press(page, 'Import');
  const csv = 'Risk,Likelihood,Impact,Treatment\nFlooded cellar,4,5,Reduce';
  await page
    .getByLabel('Spreadsheet')
    .setInputFiles({ name: 'risks.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await expect(page.getByText('New: 1. Already in the register: 0.')).toBeVisible();
  await press(page, 'Import');
  await page.getByRole('button', { name: /^Likelihood 4, impact 5, Critical/ }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Flooded cellar' }).click();
  await page.getByLabel('Reason for the inherent score').fill('It flooded in spring.');
  await page.reload();
  await choose(page, 'Residual likelihood', '2 Unlikely');
  await choose(page, 'Residual impact', '2 Minor');
  await page.getByLabel('Reason for the residual score').fill('The servers moved upstairs.');
  await choose(page, 'Status', 'Treated');
  await press(page, 'Add a link');
  await page.getByRole('searchbox').fill('A.7.5');
  await page.getByRole('button', { name: /A\.7\.5/ }).click();
  await press(page, 'Save');
  await expect(page.getByRole('link', { name: /A\.7\.5/ })).toBeVisible();
  await page.getByLabel('Why the residual risk is acceptable').fill('Only furniture is left.');
  await press(page, 'Accept the risk');
  await expect(page.getByText(/Accepted by .?Example Owner/)).toBeVisible();
}

/** An incident gets its countdown and its notice. */
export async function reportIncident(page: Page): Promise<void> {
  const size = page.viewportSize();
  await page.goto('/portal/registers/incidents/new');
  await page.getByLabel('Title').fill('Misdirected mail');
  await choose(page, 'Our role', 'Controller');
  const anHourAgo = await page.evaluate(() =>
    new Date(Date.now() - (60 + new Date().getTimezoneOffset()) * 60_000).toISOString(),
  );
  await page.getByLabel('Became aware').fill(anHourAgo.slice(0, 16));
  await page.getByRole('checkbox', { name: 'Personal data breach' }).check();
  await page.getByRole('checkbox', { name: 'GDPR', exact: true }).check();
  await press(page, 'Save');
  const authority = page.getByRole('listitem').filter({ hasText: 'GDPR Art. 33(1)' });
  await expect(authority).toContainText('in 70 hours');
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await authority.getByRole('button', { name: 'Draft the notice' }).click();
  await expect(page.getByRole('dialog')).toContainText('notifies you of a personal data breach under Article 33');

  for (const path of ['/portal/dashboard', '/portal/chat?manager=itservice']) {
    await page.goto(path);
    await expect(page.getByRole('link', { name: /Misdirected mail.*in 70 hours/ })).toBeVisible();
    await expect(page.getByRole('link', { name: /Misdirected mail.*without undue delay/ })).toBeVisible();
  }
  await page.setViewportSize(size);
}

export async function auditControls(page: Page): Promise<void> {
  await page.goto('/portal/registers/findings');
  await press(page, 'Start an audit');
  await page.getByLabel('Name of the audit').fill('Spring audit');
  await expect(page.getByRole('dialog').getByRole('checkbox').first()).toBeChecked();
  await press(page, 'Start an audit');
  await page.getByRole('link', { name: /^4\.3 / }).click();
  await choose(page, 'Result', 'Minor nonconformity');
  await page.getByLabel('Evidence seen').fill('The scope leaves out the new office.');
  await press(page, 'Save');
  await expect(page.getByText('Saved', { exact: true }).first()).toBeVisible();
}
