import type { Page } from '@playwright/test';
import { newEmail, PASSWORD, tokenIn } from '../support/real-accounts.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { post } from './people.js';

const composer = (page: Page) => page.locator('textarea').last();
const stored = (page: Page) => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));

async function signIn(page: Page, email: string): Promise<void> {
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign In', exact: true }).click();
}

test('an open page and its drafts follow the session, and the audit log tells what happened', async ({
  owner,
  newMember,
}) => {
  const [page, other] = [await newMember('enterprise_oversight'), await newMember('enterprise_user')];
  const [first, second] = await Promise.all(
    [page, other].map(async ({ request }) => (await request.get('/api/auth/me')).json()),
  );
  await page.goto('/portal/chat?manager=project');
  await composer(page).fill('An unsent draft');
  await page.evaluate(() => localStorage.setItem('clauseway.anything', 'An unsent note'));
  const link = page.url();

  await page.context().clearCookies();
  await expect(page).toHaveURL(/\/login\?next=/);
  await signIn(page, first.email);
  await expect(page).toHaveURL(link);
  await expect(composer(page)).toHaveValue('An unsent draft');

  await page.context().clearCookies();
  await expect(page).toHaveURL(/\/login\?next=/);
  await signIn(page, second.email);
  await expect(composer(page)).toHaveValue('');
  expect(await stored(page)).not.toContain('unsent');
  await composer(page).fill('Another unsent draft');
  await page.getByRole('button', { name: /log ?out/i }).click();
  await expect(page).toHaveURL('/login');
  expect(await stored(page)).not.toContain('unsent');

  await page.goto('/login?next=//example.com');
  await signIn(page, first.email);
  await expect(page).toHaveURL('/portal/hitl-review');
  const queue = page.getByRole('link', { name: /HITL Review/ });
  await expect(queue).toBeVisible();
  await owner.request.patch(`/api/members/${first.id}`, { data: { roles: ['enterprise_user'] } });
  await expect(queue).toHaveCount(0);
  await owner.request.delete(`/api/members/${first.id}`);
  await expect(page).toHaveURL(/\/login\?next=/);

  await owner.goto('/portal/audit');
  const row = owner.getByRole('row').filter({ hasText: 'roles changed' }).filter({ hasText: first.email });
  await expect(row).toContainText(/Example Owner.*Enterprise Oversight.*Enterprise User/);
  await row.getByRole('button').click();
  await expect(owner.getByRole('row').filter({ hasText: second.email })).toHaveCount(0);
  await expectAccessible(owner);
});

test('a visitor at the limit signs up from the chat, returns to it, and takes it into an organisation', async ({
  owner,
  newVisitor,
}) => {
  const page = await newVisitor();
  const { conversationId } = await post(page, '/api/chat', { content: 'What is GDPR Art. 33?' });
  const { questionsLimit } = await (await page.request.get('/api/usage/anonymous')).json();
  for (let asked = 1; asked < questionsLimit; asked++)
    await post(page, '/api/chat', { content: 'What is GDPR Art. 32?' });
  await page.goto(`/?chat=${conversationId}`);
  await composer(page).fill('What is GDPR Art. 34?');
  await composer(page).press('Enter');
  await page.getByRole('link', { name: 'Create an account' }).click();
  const email = newEmail();
  const fill = async () => {
    await page.getByLabel('Full name').fill('Example Visitor');
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  };
  await page.getByLabel('Email', { exact: true }).fill(email);
  await fill();
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(page.getByRole('article', { name: 'You' })).toContainText('Art. 33');

  const { link } = await post(owner, '/api/invitations', { email, roles: ['enterprise_user'] });
  await page.goto(`/join?token=${tokenIn(link)}`);
  await expect(page.getByText('This address has a Free account')).toBeVisible();
  await fill();
  await page.getByRole('button', { name: 'Join' }).click();
  await expect(page).toHaveURL('/portal/dashboard');
  await page.goto(`/?chat=${conversationId}`);
  await expect(page.getByRole('article', { name: 'You' })).toContainText('Art. 33');
});
