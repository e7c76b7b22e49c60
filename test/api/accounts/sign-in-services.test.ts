import { afterAll, expect, test } from 'vitest';
import { connectToMailServer } from '../../../src/server/platform/mail/send-mail.js';
import { startIdentityProvider } from '../../support/loopback/identity-provider.js';
import { startMailServer } from '../../support/loopback/mail-server.js';
import { addAccount, codeFor, enrol, newEmail, PASSWORD, tokenIn } from '../../support/real-accounts.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const PUBLIC_URL = 'https://clauseway.example';
const smtp = await startMailServer();
const provider = await startIdentityProvider(`${PUBLIC_URL}/api/auth/callback/oidc`);
afterAll(() => Promise.all([smtp.close(), provider.close()]));

const server = useTestServer({
  features: [testAccounts],
  env: {
    PUBLIC_URL,
    SMTP_URL: smtp.url,
    OIDC_ISSUER: provider.issuer,
    OIDC_CLIENT_SECRET: 'client-secret',
    OIDC_GROUP_ROLES: 'reviewers=enterprise_oversight, it=org_admin',
    OIDC_ALLOWED_DOMAINS: 'example.com',
  },
});

const mailTo = (email) => smtp.mails.find(({ to }) => to === email)?.text;

async function singleSignOn(login, claims) {
  provider.people.set(login, claims);
  const client = server.client();
  const callback = await provider.approve((await client.post('/api/auth/oidc')).body.url, login);
  const location = (await client.get(callback)).headers.get('location');
  return { client, location, me: (await client.get('/api/auth/me')).body };
}

test('a reset link is mailed to a known address only, and works once', async () => {
  const { email } = await addAccount(server, ['enterprise_user']);
  const client = server.client({ headers: { 'x-forwarded-host': 'elsewhere.example', 'x-forwarded-proto': 'https' } });
  const ask = async (address) => (await client.post('/api/auth/forgot-password', { email: address })).body;
  expect(await ask(newEmail())).toEqual(await ask(email));
  await expect.poll(() => mailTo(email), { timeout: 20_000 }).toContain(`${PUBLIC_URL}/reset-password?token=`);
  expect(smtp.mails).toHaveLength(1);
  const reset = { token: tokenIn(mailTo(email)), password: 'gravel violin meadow' };
  expect((await client.post('/api/auth/reset-password', reset)).status).toBe(200);
  expect((await client.post('/api/auth/reset-password', reset)).body.code).toBe('invalid_link');
  const { headers } = await client.post('/api/auth/login', { email, password: reset.password });
  expect(headers.get('set-cookie')).toMatch(/session_token=.*HttpOnly; SameSite=Lax; Secure/);
});

test('an invitation is mailed, and shown to the administrator only if the mail is refused', async () => {
  const admin = await signIn(server, { roles: ['org_admin'] });
  const invite = async (email) => (await admin.post('/api/invitations', { email, roles: ['enterprise_user'] })).body;
  const email = newEmail();
  expect(await invite(email)).toEqual({ email, mailed: true });
  const joined = await server.client().post('/api/auth/join', { token: tokenIn(mailTo(email)), password: PASSWORD });
  expect(joined.body.user).toMatchObject({ email, organizationId: admin.tenantId });
  expect(await invite('new@refused.example')).toMatchObject({ mailed: false, link: expect.stringContaining('/join?') });
  expect(server.logs.join()).not.toContain('refused.example');
});

test("account mail is in the recipient's last interface language, or else in the sender's", async () => {
  const speaking = (language) => ({ headers: { 'accept-language': language } });
  const { email } = await addAccount(server, ['enterprise_user']);
  const member = server.client();
  await member.post('/api/auth/login', { email, password: PASSWORD });
  // The last is the browser's own header, as sent with a plain link.
  for (const language of ['fr', 'zh', 'en-US,en;q=0.9']) await member.get('/api/auth/me', speaking(language));
  await server.client().post('/api/auth/forgot-password', { email }, speaking('de'));
  await expect.poll(() => mailTo(email), { timeout: 20_000 }).toContain('请通过此链接设置新密码');

  const admin = await signIn(server, { roles: ['org_admin'] });
  const invitation = { email: newEmail(), roles: ['enterprise_user'] };
  await admin.post('/api/invitations', invitation, speaking('ar'));
  expect(mailTo(invitation.email)).toContain('خلال 7 أيام');
});

test('groups decide roles at each single sign-on, and no group means the lowest role', async () => {
  await addAccount(server, ['org_admin']);
  const person = { email: newEmail(), email_verified: true, name: 'Example Reviewer' };
  const first = await singleSignOn('reviewer', { ...person, groups: ['reviewers', 'canteen'] });
  expect(first.location).toBe('/login');
  expect(first.me).toMatchObject({ name: person.name, roles: ['enterprise_oversight', 'enterprise_user'] });
  expect((await singleSignOn('reviewer', person)).me).toMatchObject({ id: first.me.id, roles: ['enterprise_user'] });
});

test('an administrator from the provider still needs a second factor, at every sign-on', async () => {
  const person = { email: newEmail(), groups: ['it'] };
  const first = await singleSignOn('admin', person);
  expect((await first.client.get('/api/members')).body.code).toBe('two_factor_required');
  const { secret } = await enrol(first.client, {});
  expect((await first.client.get('/api/members')).status).toBe(200);
  const { client } = await singleSignOn('admin', person);
  expect((await client.get('/api/members')).body.code).toBe('two_factor_required');
  expect((await client.post('/api/auth/two-factor/enable', {})).status).toBe(409);
  await client.post('/api/auth/two-factor/verify', { code: codeFor(secret, 1) });
  expect((await client.get('/api/members')).status).toBe(200);
});

test("the provider opens no password account, no unverified address and no other browser's sign-on", async () => {
  const { organizationId } = (await singleSignOn('first', { email: newEmail() })).me;
  const { email } = await addAccount(server, ['enterprise_user'], organizationId);
  const unverified = newEmail();
  for (const claims of [
    { email, email_verified: true },
    { email: unverified, email_verified: false, inToken: { email: unverified } },
    { email: 'someone@example.org', email_verified: true },
  ]) {
    const { location, me } = await singleSignOn('stranger', claims);
    expect([location, me.code]).toEqual([expect.stringContaining('/login?error='), 'unauthenticated']);
  }
  expect((await singleSignOn('stranger', { email })).location).toBe('/login?error=account_not_linked');
  const callback = await provider.approve((await server.client().post('/api/auth/oidc')).body.url, 'reviewer');
  const other = server.client();
  await other.get(callback);
  expect((await other.get('/api/auth/me')).status).toBe(401);
});

test('groups are read from userinfo too, and a person whose groups are too many to send keeps their roles', async () => {
  const inToken = { email: newEmail() };
  const roles = ['enterprise_oversight', 'enterprise_user'];
  expect((await singleSignOn('okta', { inToken, groups: ['/reviewers'] })).me.roles).toEqual(roles);
  const pointer = {
    _claim_names: { groups: 'src1' },
    _claim_sources: { src1: { endpoint: `${provider.issuer}/groups` } },
  };
  expect((await singleSignOn('okta', { inToken: { ...inToken, ...pointer } })).me.roles).toEqual(roles);
  expect((await singleSignOn('okta', { inToken })).me.roles).toEqual(['enterprise_user']);
});

test('a sign-up with their address neither keeps a person from single sign-on nor gains by it', async () => {
  const email = newEmail();
  const squatter = server.client();
  const { user } = (await squatter.post('/api/auth/signup', { email, password: PASSWORD })).body;
  const { me } = await singleSignOn('owner of the address', { email, email_verified: true });
  expect(me).toMatchObject({ email, roles: ['enterprise_user'] });
  const again = await server.client().post('/api/auth/login', { email, password: PASSWORD });
  expect(again.body.user).toMatchObject({ id: user.id, roles: [] });
});

test('a single sign-on leads back to the link that was opened, and is logged as the person', async () => {
  provider.people.set('returning', { email: newEmail() });
  const client = server.client();
  const query = new URLSearchParams({ next: '/portal/tasks?owner=me' });
  const callback = await provider.approve((await client.post(`/api/auth/oidc?${query}`)).body.url, 'returning');
  expect((await client.get(callback)).headers.get('location')).toBe(`/login?${query}`);
  const { id } = (await client.get('/api/auth/me')).body;
  const entries = await server.sql(
    "SELECT actor FROM audit_entries WHERE action = 'account.signed_in' AND subject = $1",
    [id],
  );
  expect(entries).toEqual([{ actor: `user:${id}` }]);
});

test('where there is mail, an administrator never sees a reset link, even if the mail is refused', async () => {
  const { id, email, organizationId } = await addAccount(server, ['enterprise_oversight']);
  const admin = await signIn(server, { tenantId: organizationId, roles: ['org_admin'] });
  expect((await admin.post(`/api/members/${id}/reset-link`)).body).toEqual({ email, mailed: true });
  await server.sql("UPDATE accounts SET email = 'gone@refused.example' WHERE id = $1", [id]);
  const { status, body } = await admin.post(`/api/members/${id}/reset-link`);
  expect([status, body.link]).toEqual([503, undefined]);
});

test('a mail server on another machine must offer TLS, or gets neither password nor mail', async () => {
  const requiresTls = (url) => connectToMailServer(url).options.requireTLS ?? false;
  expect(
    ['smtp://u:p@mail.example.com:587', 'smtp://127.0.0.1.example.com', 'smtp://relay?ignoreTLS=true'].map(requiresTls),
  ).toEqual([true, true, true]);
  expect([smtp.url, 'smtp://localhost', 'smtp://[::1]:25', 'smtp://relay?requireTLS=false'].map(requiresTls)).toEqual([
    false,
    false,
    false,
    false,
  ]);
  await expect(connectToMailServer(`${smtp.url}?requireTLS=true`).verify()).rejects.toMatchObject({ code: 'ETLS' });
});
