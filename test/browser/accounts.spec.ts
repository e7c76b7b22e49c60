import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';

// Settings of its own give this file a server that has no owner yet.
test.use({ settings: { CONTACT_URL: 'https://example.com/contact' } });

const PASSWORD = 'plum kettle orbit lantern';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const shown = (page: Page, label: string) =>
  page.getByRole('figure', { name: label }).locator('code').first().innerText();

async function fill(page: Page, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await page.getByLabel(label, { exact: true }).fill(value);
}

test('an owner sets up, enrols, invites a colleague, changes settings and signs in again', async ({
  page,
  newVisitor,
  server,
}) => {
  const command = ['bin/clauseway.js', 'admin', 'owner-link', '--data', server.dataFolder];
  const link = new URL((await promisify(execFile)(process.execPath, command)).stdout);
  await page.goto(link.pathname + link.search);
  const owner = { Email: 'owner@example.com', Password: PASSWORD };
  await fill(page, { 'Organization name': 'Example Ltd', 'Full name': 'Example Owner', ...owner });
  await page.getByRole('button', { name: 'Countries' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Ireland' }).click();
  await page.keyboard.press('Escape');
  await press(page, 'Create organization');

  await expect(page.getByRole('button', { name: 'Set up authenticator' })).toBeVisible();
  await fill(page, { Password: PASSWORD });
  await press(page, 'Set up authenticator');
  const recoveryCode = await shown(page, 'recovery codes');
  await expectAccessible(page);
  await page.getByLabel('six digits').fill(new TOTP({ secret: await shown(page, 'this key') }).generate());
  await press(page, 'Verify');
  await expect(page).toHaveURL('/expert/governance');
  expect((await (await page.request.get('/api/organization/profile')).json()).countries).toEqual(['IE']);

  await page.goto('/portal/members');
  await press(page, 'Invite member');
  await fill(page, { Email: 'colleague@example.com' });
  await page.getByRole('checkbox', { name: 'Enterprise Oversight' }).check();
  await press(page, 'Invite');
  const colleague = await newVisitor();
  await colleague.goto(await shown(page, 'Link'));
  await expect(colleague.getByText('You are joining Example Ltd as colleague@example.com.')).toBeVisible();
  await expectAccessible(colleague);
  await fill(colleague, { 'Full name': 'Example Colleague', Password: PASSWORD });
  await press(colleague, 'Join');
  await expect(colleague).toHaveURL(/\/portal\//);

  await page.reload();
  await expect(page.getByRole('row', { name: /Example Colleague/ })).toContainText('Enterprise Oversight');
  await press(page, 'Actions for colleague@example.com');
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await press(page, 'Remove');
  await expect(page.getByText('Example Colleague')).toHaveCount(0);
  await colleague.goto(`${server.url}/portal/settings`);
  await expect(colleague).toHaveURL(/\/login\b/);

  await page.goto('/portal/settings');
  await page.getByRole('switch', { name: 'Compliance Alerts' }).click();
  await press(page, 'Create key');
  await fill(page, { Name: 'Nightly check' });
  await page.getByRole('checkbox', { name: 'Allow changes' }).check();
  await press(page, 'Create key');
  expect(await shown(page, 'API key')).toMatch(/^cwk_/);
  await page.reload();
  await expect(page.getByText('Nightly check')).toBeVisible();
  await expect(page.getByText('Read and write')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Compliance Alerts' })).not.toBeChecked();
  await expect(page.getByRole('link', { name: 'Manage', exact: true })).toHaveAttribute(
    'href',
    'https://example.com/contact',
  );

  await page.goto('/');
  await press(page, 'Account');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('link', { name: 'Sign in' }).click();
  await press(page, 'Forgot password?');
  await expect(page.getByText('Please contact your system administrator').first()).toBeVisible();
  await fill(page, owner);
  await press(page, 'Sign In');
  await fill(page, { 'Authentication code': recoveryCode });
  await expectAccessible(page);
  await press(page, 'Sign In');
  await expect(page.getByText('Welcome back, owner@example.com!').first()).toBeVisible();
  await expect(page).toHaveURL('/expert/governance');
});

test('a visitor signs up, changes the password and erases the account, by keyboard on a phone', async ({ page }) => {
  const keys = keyboardOf(page);
  const email = 'visitor@example.com';
  await page.setViewportSize(PHONE);
  await page.goto('/signup');
  await keys.fill({ 'Full name': 'Example Visitor', Email: email, Password: 'password123' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('too easy to guess');
  await keys.fill({ Password: PASSWORD });
  await keys.button('Create account');
  await expect(page).toHaveURL('/');

  await keys.button('Account');
  await keys.press(page.getByRole('menuitem', { name: 'Settings' }));
  await keys.button('Change password');
  await keys.fill({ 'Current password': PASSWORD, 'New password': 'gravel violin meadow' });
  await page.keyboard.press('Enter');
  await expect(page.getByText('Password changed').first()).toBeVisible();

  await keys.button(/^Erase/);
  await keys.type(page.getByRole('dialog').getByRole('textbox'), email);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
});
