import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { newEmail, PASSWORD, tokenIn } from '../support/real-accounts.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';
import { adoptPolicy, auditControls, choose, press, reportIncident, treatRisk } from './management-steps.js';
import { post } from './people.js';

// An organisation of its own, which the other files' tests must not find.
test.use({ settings: { RATE_LIMIT_PER_MINUTE: '302' } });

async function checkOnPhoneInArabic(page: Page): Promise<void> {
  const size = page.viewportSize();
  await page.setViewportSize(PHONE);
  await page.locator('select:has([value=ar])').selectOption('ar');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expectAccessible(page);
  await page.locator('select:has([value=ar])').selectOption('en');
  await page.setViewportSize(size);
}

test("a new organisation goes from its profile to a signed Statement and the auditor's sign-in", async ({
  owner: page,
  newVisitor,
}) => {
  const keys = keyboardOf(page);
  const rowOf = (within: Page, clause: string) => within.getByRole('listitem').filter({ hasText: `${clause} ` });

  await test.step('profile', async () => {
    await page.goto('/portal/profile');
    await page.getByRole('button', { name: 'Add a certificate' }).click();
    await page.getByLabel('Certificate or report').fill('ISO 9001');
    await page.getByLabel('Valid until').fill('2020-05-31');
    await expect(page.getByText('Expired, so it proves nothing.')).toBeVisible();
    await press(page, 'Frameworks and laws');
    for (const name of ['ISO 27001', 'GDPR']) await page.getByRole('menuitemcheckbox', { name, exact: true }).click();
    await page.keyboard.press('Escape');
    await press(page, 'Save');
    await expect(page.getByText('Profile saved').first()).toBeVisible();
    const { certificates } = await (await page.request.get('/api/organization/profile')).json();
    expect(certificates).toEqual([{ name: 'ISO 9001', expiresOn: '2020-05-31' }]);
  });
  await test.step('policy', async () => adoptPolicy(page, await newVisitor()));
  // The library is judged while the registers are filled.
  const { id } = await post(page, '/api/assessments', { framework: 'iso-27001' });
  await test.step('risk', () => treatRisk(page));
  await test.step('incident', () => reportIncident(page));
  await test.step('internal audit', () => auditControls(page));

  await test.step('management review', async () => {
    await keys.link('Management reviews');
    await press(page, 'New review');
    await press(page, 'Prepare the minutes');
    await expect(page.getByRole('main')).toContainText(/Incidents in the period: 1.*Spring audit.*R-1 Flooded cellar/s);
    await expect(page.getByRole('button', { name: 'Approve the minutes' })).toBeDisabled();
    for (const section of await page.locator('section', { hasText: 'Needed' }).all()) {
      await section.getByRole('textbox').fill('As discussed.');
    }
    await page.reload();
    await expect(page.getByLabel('Decisions')).toHaveValue('As discussed.');
    await checkOnPhoneInArabic(page);
    await press(page, 'Save');
    await press(page, 'Approve the minutes');
    await press(page, 'Approve the minutes');
    await expect(page.getByText(/Approved by .?Example Owner/)).toBeVisible();
  });

  await test.step('registers as evidence', async () => {
    await page.goto(`/portal/assessments/${id}?tab=records`);
    await page.getByRole('button', { name: 'Approve: Risks' }).click({ timeout: 90_000 });
    await press(page, 'Approve');
    await expect(page.getByRole('listitem').filter({ hasText: 'Approved register' })).toContainText('ISO 27001 8.3');
    await checkOnPhoneInArabic(page);
  });

  await test.step('Statement', async () => {
    await page.getByRole('tab', { name: 'Statement' }).click();
    await expect(rowOf(page, 'A.7.5')).toContainText('Risk R-1: Flooded cellar');
    await expect(rowOf(page, 'A.8.24')).toContainText('GDPR Art. 32');
    await expect(page.getByRole('button', { name: 'Sign', exact: true })).toBeDisabled();
    await page.getByRole('checkbox', { name: 'Choose all rows shown' }).check();
    await keys.button('Edit chosen (93)');
    await keys.choose('Owner', 'Example Owner');
    await keys.choose('Implementation', 'Planned');
    await keys.fill({ 'Why it applies': 'Our customers ask for it.' });
    await keys.button('Save');
    await expect(page.getByText('Every row is complete.')).toBeVisible();
    // Axe takes long over 93 rows.
    await page.getByRole('searchbox', { name: /^Search controls/ }).fill('development');
    await press(page, 'Edit A.8.30');
    await choose(page, 'Applicability', 'Not applicable');
    await page.getByLabel('Why it does not apply').fill('We outsource no development.');
    await expectAccessible(page);
    await press(page, 'Save');
    await expect(rowOf(page, 'A.8.30')).toContainText('Not applicable');
    await press(page, 'Sign');
    await press(page, 'Sign');
    await expect(page.getByText('Version 1, signed')).toBeVisible();
    await checkOnPhoneInArabic(page);
  });

  await test.step('the auditor', async () => {
    const auditor = await newVisitor();
    const email = newEmail();
    const { link } = await post(page, '/api/invitations', { email, roles: ['auditor'] });
    await post(auditor, '/api/auth/join', { token: tokenIn(link), password: PASSWORD });
    await auditor.context().clearCookies();
    await auditor.goto('/login');
    await auditor.getByLabel('Email', { exact: true }).fill(email);
    await auditor.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await press(auditor, 'Sign In');
    await auditor.getByRole('link', { name: /27001/ }).click();
    await expect(rowOf(auditor, 'A.8.13')).toContainText('Not confirmed');
    await expect(auditor.getByRole('main')).not.toContainText(/Missing|Lacking|\d%/);
    await auditor.getByRole('tab', { name: 'Statement' }).click();
    await expect(auditor.getByText(/Signed by .?Example Owner/)).toBeVisible();
    await expect(auditor.getByRole('button', { name: /^(Edit|Sign$)/ })).toHaveCount(0);

    const [download] = await Promise.all([auditor.waitForEvent('download'), press(auditor, "Auditor's pack")]);
    const files = unzipSync(await readFile(await download.path()));
    expect(Object.keys(files).join()).toMatch(/Backup-policy.*Risks.*Management-review.*statement-signed/);
    expect(files).not.toHaveProperty(['gap-register.xlsx']);
    expect(strFromU8(files['README.txt'])).toMatch(/Version 1, signed by Example Owner.*Applicable: 92/s);
  });
});
