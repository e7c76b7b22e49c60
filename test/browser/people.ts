import { expect, type Page } from '@playwright/test';
import { codeFor, newEmail, PASSWORD, tokenIn } from '../support/real-accounts.js';
import type { Server } from './start-server.js';

const ownerCookies = new WeakMap<Server, object[]>();

export async function post(page: Page, path: string, data: object) {
  const response = await page.request.post(path, { data });
  await expect(response).toBeOK();
  return response.json();
}

export async function setRules(owner: Page, data: object): Promise<void> {
  await expect(await owner.request.put('/api/enterprise/rules', { data })).toBeOK();
}

/** Makes the server's owner the first time. Later tests take over that session, since passwords are slow to hash. */
export async function signInOwner(page: Page, server: Server): Promise<void> {
  const cookies = ownerCookies.get(server);
  if (cookies) return page.context().addCookies(cookies);
  const owner = { email: 'owner@example.com', name: 'Example Owner', password: PASSWORD };
  await post(page, '/api/auth/setup', {
    ...owner,
    organizationName: 'Example Ltd',
    expertAccess: true,
    token: tokenIn(server.output()),
  });
  const { secret } = await post(page, '/api/auth/two-factor/enable', { password: PASSWORD });
  await post(page, '/api/auth/two-factor/verify', { code: codeFor(secret) });
  ownerCookies.set(server, await page.context().cookies());
}

export async function joinOrganization(page: Page, owner: Page, role: string): Promise<void> {
  const { link } = await post(owner, '/api/invitations', { email: newEmail(), roles: [role] });
  await post(page, '/api/auth/join', { token: tokenIn(link), password: PASSWORD });
}
