import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { PASSWORD_POLICY, WEAK_BACKUP_POLICY } from '../support/inputs/sample-policies.js';
import { PASSWORD } from '../support/real-accounts.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';

const REASON = 'The storage service encrypts every copy.';
const BETTER_BACKUP_POLICY = `Backup Policy

All databases are backed up daily. Backups are encrypted and kept at a second site for 35 days.
The operations team tests a restore from backup each quarter and records the result.
`;

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const press = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const backupRow = (page: Page) => page.getByRole('listitem').filter({ hasText: /^A\.8\.13 / });
const backupSheet = (page: Page) => page.getByRole('dialog', { name: /^A\.8\.13 / });

async function choose(page: Page, name: string, option: RegExp): Promise<void> {
  await page.getByRole('combobox', { name }).click();
  await page.getByRole('option', { name: option }).click();
}

async function downloadFrom(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path());
}

test('policies become an assessment, a decision, a task, a new version and a pack that an auditor can read', async ({
  owner: page,
  newMember,
}) => {
  await page.goto('/portal/library');
  await page.getByLabel('Next review').fill('2020-01-31');
  await page
    .getByLabel('Add documents')
    .setInputFiles([
      file('backups.txt', WEAK_BACKUP_POLICY),
      file('photo.png', 'no policy'),
      file('passwords.md', PASSWORD_POLICY),
      file('copy.txt', PASSWORD_POLICY),
      file('cut.pdf', '%PDF-1.7 and no more'),
      file('Backups.txt', 'Another team keeps tapes.'),
    ]);
  const outcomes = page.getByRole('list', { name: 'Outcome for each file' }).getByRole('listitem');
  await expect(outcomes).toHaveText([
    /Backups\.txt A document with this name exists\. Owner: .?Example Owner/,
    /photo\.png Unsupported format.*\.md/,
    /cut\.pdf .*cut short/,
    /copy\.txt Duplicate of passwords\.md/,
    'backups.txt Added',
    'passwords.md Added',
  ]);
  await expectAccessible(page);
  await press(page, 'Keep both');
  await expect(outcomes.last()).toHaveText('Backups (2).txt Added');
  for (const name of ['Backups (2).txt', 'cut.pdf']) {
    await press(page, name);
    await press(page, 'Delete document');
    await press(page, 'Delete');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await expect(page.getByRole('row', { name: /Jan 31, 2020.*Overdue.*Ready/ })).toHaveCount(2);

  await follow(page, 'Assess the library');
  await press(page, 'New assessment');
  await choose(page, 'Framework', /27001/);
  await press(page, 'Start assessment');
  await expect(page.getByRole('button', { name: 'Overdue document reviews 2' })).toBeVisible();
  await page.getByLabel('Search clauses').fill('backup');
  await expect(backupRow(page)).toContainText(/Contradicted\s*Machine/);
  await page.getByRole('checkbox', { name: 'Choose A.8.13' }).check();
  const draft = unzipSync(await downloadFrom(page, 'Draft the missing text'));
  expect(strFromU8(draft['word/document.xml'])).toContain('A.8.13');
  await expectAccessible(page);

  await backupRow(page).getByRole('link').click();
  const sheet = backupSheet(page);
  await expect(sheet.getByRole('figure').filter({ hasText: 'We do not encrypt' }).first()).toContainText(
    /backups\.txt/,
  );
  await press(sheet, 'Override');
  await choose(page, 'Your verdict', /^Met$/);
  await sheet.getByLabel('Reason', { exact: true }).fill(REASON);
  // A colleague decides meanwhile; neither a reload nor their decision costs the reason, and theirs is shown first.
  const colleague = await newMember('enterprise_user');
  await page.reload();
  await expect(sheet.getByLabel('Reason', { exact: true })).toHaveValue(REASON);
  const theirs = { clause: 'A.8.13', kind: 'not_applicable', reason: 'We keep no backups.' };
  await colleague.request.put(`/api/assessments/${new URL(page.url()).pathname.split('/').at(-1)}/decision`, {
    data: theirs,
  });
  await press(sheet, 'Save decision');
  await expect(sheet.getByRole('status').filter({ hasText: 'while you were editing' })).toContainText(theirs.reason);
  await press(sheet, 'Keep my changes');
  await press(sheet, 'Save decision');
  await expect(sheet).toContainText(/Machine's verdict\s+Contradicted\s*Person's decision Met/);
  await press(sheet, 'Attach a record');
  await page.getByLabel('File', { exact: true }).setInputFiles(file('restore.log', 'Restored in 41 minutes'));
  await press(page, 'Attach');
  await press(sheet, 'New task');
  await page.getByLabel('Title').fill('Rewrite the backup policy');
  await press(page, 'Create task');
  await expect(sheet).toContainText('Rewrite the backup policy');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Search clauses')).toHaveValue('backup');
  await backupRow(page).getByRole('link').click();
  await press(sheet, 'Close');
  await expect(backupRow(page).getByRole('link')).toBeFocused();
  await expect(backupRow(page)).toContainText(/Met\s*Person\s*Shown to operate/);

  await follow(page, 'Library');
  await press(page, 'backups.txt');
  await page.getByLabel('New version').setInputFiles(file('backups-2.txt', BETTER_BACKUP_POLICY));
  await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'In use' })).toContainText('Version 2');
  await page.keyboard.press('Escape');

  await follow(page, 'Tasks');
  await press(page, 'Edit task');
  await page.getByLabel('Note').fill('Ask the storage team.');
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(page.getByText('Not saved')).toBeVisible();
  await press(page, 'Edit task');
  const { tasks, people } = await (await colleague.request.get('/api/tasks')).json();
  const { id: colleagueId } = await (await colleague.request.get('/api/auth/me')).json();
  await colleague.request.patch(`/api/tasks/${tasks[0].id}`, { data: { dueDate: '2098-05-05' } });
  await choose(page, 'Owner', new RegExp(people.find(({ id }) => id === colleagueId).name));
  await press(page, 'Save');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('May 5, 2098');
  await expectAccessible(page);
  await press(page, 'Keep my changes');
  await press(page, 'Save');
  await expect(page.getByRole('listitem').filter({ hasText: 'Ask the storage team.' })).toContainText('May 5, 2098');

  await colleague.goto('/portal/tasks');
  await colleague.getByLabel('Search tasks').fill('something else');
  await colleague.getByRole('button', { name: /^Notifications/ }).click();
  await expect(colleague.getByRole('dialog')).toContainText(/Rewrite the backup policy\s*Example Ltd/);
  await follow(colleague, 'A task was assigned to you');
  await expect(colleague.getByRole('main')).toContainText('Ask the storage team.');
  await follow(colleague, 'All tasks');
  await expect(colleague.getByLabel('Search tasks')).toHaveValue('something else');

  await choose(page, 'Status of Rewrite the backup policy', /^Done$/);
  await expectAccessible(page);
  await page.getByRole('link', { name: /A\.8\.13$/ }).click();
  await expect(sheet).toContainText(/Person's decision Met.*Evidence changed/);
  await expect(sheet.getByRole('combobox')).toHaveText('Done');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Better after/ }).click();
  await expect(page.getByRole('tabpanel', { name: 'Changes' })).toContainText(/Better\s*A\.8\.13 \D+?Contradicted/);

  await press(page, "Auditor's pack");
  const pack = Object.values(unzipSync(await downloadFrom(page, 'Download'))).map((bytes) => strFromU8(bytes));
  expect(pack).toContain(BETTER_BACKUP_POLICY);
  expect(pack.some((text) => text.includes(REASON))).toBe(true);

  const auditor = await newMember('auditor');
  await auditor.setViewportSize(PHONE);
  const { email } = await (await auditor.request.get('/api/auth/me')).json();
  await auditor.context().clearCookies();
  await auditor.goto('/login');
  await auditor.getByLabel('Email', { exact: true }).fill(email);
  await auditor.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await press(auditor, 'Sign In');
  await expect(auditor).toHaveURL('/portal/assessments');
  await expect(auditor.getByText(/read-only access as an auditor until .*\d{4}/)).toBeVisible();
  await auditor.getByRole('link', { name: /27001/ }).click();
  await auditor.getByRole('button', { name: 'Decisions to check again 1' }).click();
  await expect(auditor.getByRole('checkbox')).toHaveCount(0);
  await expectAccessible(auditor);
  await backupRow(auditor).getByRole('link').click();
  await expect(backupSheet(auditor)).toContainText(REASON);
  await expect(auditor.getByRole('button', { name: /Override|Withdraw|Attach|task|Delete/ })).toHaveCount(0);
  expect(String(await downloadFrom(auditor, 'Download restore.log'))).toBe('Restored in 41 minutes');

  // As a number, 4.10 would open clause 4.1.
  await auditor.goto(`${new URL(auditor.url()).pathname}?clause=4.10`);
  await expect(auditor.getByRole('dialog', { name: '4.10' })).toContainText('no such clause');
});
