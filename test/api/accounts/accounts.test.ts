import { expect, test } from 'vitest';
import { adminCommands } from '../../../src/server/accounts/admin-commands.js';
import { createOwnerLink } from '../../../src/server/accounts/links/owner-link.js';
import { listMembers } from '../../../src/server/accounts/list-members.js';
import { addAccount, codeFor, enrol, newEmail, PASSWORD, tokenIn } from '../../support/real-accounts.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });

const COOKIE = 'clauseway.session_token';
const login = (email, fields = {}, client = server.client()) =>
  client.post('/api/auth/login', { email, password: PASSWORD, ...fields });
const statusOf = async (client) => (await client.get('/api/conversations')).status;

async function member(roles = ['enterprise_user'], organizationId = undefined) {
  const client = Object.assign(server.client(), await addAccount(server, roles, organizationId));
  await login(client.email, {}, client);
  return client;
}

test('the first link makes an owner, who sees nothing before enrolling and then needs each code once', async () => {
  const links = [await createOwnerLink(server.platform), await createOwnerLink(server.platform)];
  const owner = server.client();
  const email = newEmail();
  const profile = { frameworks: ['gdpr'], countries: ['DE'], employees: 40 };
  const fields = { email, password: PASSWORD, organizationName: 'First', profile };
  const setUp = (link, other = {}) => owner.post('/api/auth/setup', { token: tokenIn(link), ...fields, ...other });
  expect((await setUp(links[0], { profile: { frameworks: ['iso-0'] } })).status).toBe(400);
  expect((await setUp('token=guess')).body.code).toBe('invalid_link');
  const { user } = (await setUp(links[0])).body;
  expect(user).toMatchObject({ role: 'admin', plan: 'enterprise', organizationName: 'First', twoFactorRequired: true });
  expect(user.roles).toHaveLength(5);
  expect((await setUp(links[1])).body.code).toBe('invalid_link');
  expect(await createOwnerLink(server.platform)).toBeUndefined();
  expect((await owner.get('/api/members')).body.code).toBe('two_factor_required');

  const { secret, recoveryCodes } = await enrol(owner);
  expect((await owner.get('/api/members')).body).toMatchObject([{ email, twoFactorEnabled: true }]);
  expect((await owner.get('/api/organization/profile')).body).toEqual(profile);
  expect(JSON.stringify(await server.sql('SELECT * FROM second_factors'))).not.toMatch(
    new RegExp(`${secret}|${recoveryCodes[0]}`),
  );
  const halfway = server.client();
  expect((await login(email, {}, halfway)).body.code).toBe('code_required');
  expect((await halfway.get('/api/auth/me')).status).toBe(401);
  const code = codeFor(secret, 1);
  expect((await login(email, { code })).status).toBe(200);
  expect((await login(email, { code })).body.code).toBe('invalid_code');
  expect((await login(email, { code: recoveryCodes[0] })).status).toBe(200);
  await server.sql('DELETE FROM rate_windows');
  expect((await login(email, { code: recoveryCodes[0] })).body.code).toBe('invalid_code');

  const reset = async (twoFactor) => {
    const link = await adminCommands['recover-account'](server.platform, { email, twoFactor });
    await server.client().post('/api/auth/reset-password', { token: tokenIn(link), password: PASSWORD });
    return (await login(email)).body;
  };
  expect((await reset(false)).code).toBe('code_required');
  expect((await reset(true)).user).toMatchObject({ twoFactorEnabled: false, twoFactorRequired: true });
});

test('a session lasts until sign-out, and its token is not stored', async () => {
  const user = await member();
  const cookie = user.cookies.get(COOKIE);
  expect((await user.get('/api/auth/me')).body).toMatchObject({
    id: user.id,
    organizationId: user.organizationId,
    role: 'user',
  });
  expect(JSON.stringify(await server.sql('SELECT * FROM sessions'))).not.toContain(cookie.split('.')[0]);
  await user.post('/api/auth/logout');
  user.cookies.set(COOKIE, cookie);
  expect((await user.get('/api/auth/me')).status).toBe(401);
});

test('a known and an unknown address fail alike, and are throttled alike', async () => {
  const client = server.client();
  const emails = [(await addAccount(server, [])).email, newEmail()];
  const fail = () => Promise.all(emails.map(async (email) => (await login(email, { password: 'wrong' }, client)).body));
  const [known, unknown] = await fail();
  expect([known.code, known]).toEqual(['invalid_credentials', unknown]);
  await server.sql('UPDATE rate_windows SET attempts = 10');
  expect(await fail()).toMatchObject([{ code: 'rate_limited' }, { code: 'rate_limited' }]);
  await server.sql('DELETE FROM rate_windows');
});

test("signing up keeps the visitor's chats, which only the account opens from then on", async () => {
  const visitor = server.client();
  await visitor.post('/api/conversations', { title: 'Before signing up' });
  const email = newEmail();
  for (const password of ['short', 'password123', 'x'.repeat(20)]) {
    expect((await visitor.post('/api/auth/signup', { email, password })).body.code).toBe('weak_password');
  }
  const { user } = (await visitor.post('/api/auth/signup', { email, password: PASSWORD })).body;
  expect(user).toMatchObject({ plan: 'free', roles: [] });
  expect((await visitor.get('/api/conversations')).body).toMatchObject([{ title: 'Before signing up' }]);
  expect((await visitor.get('/api/members')).status).toBe(403);
  await visitor.post('/api/auth/logout');
  expect((await visitor.get('/api/conversations')).body).toEqual([]);
  expect((await visitor.post('/api/auth/signup', { email: email.toUpperCase(), password: PASSWORD })).status).toBe(409);

  await server.sql('DELETE FROM tenants WHERE id = $1', [user.organizationId]);
  expect(await server.sql('SELECT FROM accounts WHERE email = $1', [email])).toEqual([]);
});

test('an invitation works once, and a change of roles or a removal counts from the next request', async () => {
  const operator = await signIn(server, { roles: ['super_admin'] });
  const profile = { frameworks: [], countries: ['BR'], sector: 'retail' };
  const made = (await operator.post('/api/organizations', { name: 'Second', adminEmail: newEmail(), profile })).body;
  const join = (client, { link }) => client.post('/api/auth/join', { token: tokenIn(link), password: PASSWORD });
  const [admin, colleague] = [server.client(), server.client()];
  const adminId = (await join(admin, made)).body.user.id;
  await enrol(admin);
  const invitation = (await admin.post('/api/invitations', { email: newEmail(), roles: ['enterprise_oversight'] }))
    .body;
  const { id, organizationId } = (await join(colleague, invitation)).body.user;
  expect(organizationId).toBe(made.id);
  expect((await admin.get('/api/organization/profile')).body).toEqual(profile);
  await admin.send('PATCH', '/api/organization', { name: 'Renamed', domain: 'Example.com' });
  expect((await colleague.get('/api/auth/account')).body.organization).toEqual({
    name: 'Renamed',
    domain: 'example.com',
  });
  expect((await operator.get('/api/organizations')).body.filter(({ name }) => name === 'Renamed')).toMatchObject([
    { id: made.id, memberCount: 2 },
  ]);
  expect((await join(server.client(), invitation)).body.code).toBe('invalid_link');

  const setRoles = async (memberId, roles) => (await admin.send('PATCH', `/api/members/${memberId}`, { roles })).status;
  expect(await setRoles(id, ['expert_hitl'])).toBe(403);
  expect(await setRoles(adminId, ['enterprise_user'])).toBe(409);
  expect(await setRoles(id, ['enterprise_user'])).toBe(200);
  expect((await colleague.get('/api/auth/me')).body.roles).toEqual(['enterprise_user']);
  const expert = await addAccount(server, ['expert_hitl'], organizationId);
  expect((await admin.post(`/api/members/${expert.id}/reset-link`)).status).toBe(403);
  expect((await admin.delete(`/api/members/${expert.id}`)).status).toBe(403);
  expect((await admin.post('/api/invitations', { email: newEmail(), roles: ['super_admin'] })).status).toBe(403);
  await admin.delete(`/api/members/${id}`);
  expect((await colleague.get('/api/auth/me')).status).toBe(401);
});

test('an auditor reads until the access ends, and changes nothing', async () => {
  const auditor = await member(['auditor']);
  expect([await statusOf(auditor), (await auditor.ask('Hello?')).status]).toEqual([200, 403]);
  await server.sql('UPDATE members SET expires_at = now() WHERE id = $1', [auditor.id]);
  expect([(await auditor.get('/api/auth/me')).status, (await login(auditor.email)).status]).toEqual([401, 403]);
});

test('a new password or address needs the password, and a new password ends the other sessions', async () => {
  const user = await member();
  const elsewhere = server.client();
  await login(user.email, {}, elsewhere);
  const email = newEmail();
  const change = (body) => user.send('PATCH', '/api/auth/account', body);
  expect((await change({ email })).body.code).toBe('wrong_password');
  await change({ email, password: PASSWORD, notifications: { reviewAlerts: false } });
  await change({ notifications: { dailySummary: true } });
  expect(await listMembers(server.platform, user.organizationId)).toMatchObject([
    { email, notifications: { reviewAlerts: false, dailySummary: true, slaWarnings: true } },
  ]);
  const newPassword = 'gravel violin meadow';
  await user.post('/api/auth/change-password', { currentPassword: PASSWORD, newPassword });
  expect([(await user.get('/api/auth/me')).status, (await elsewhere.get('/api/auth/me')).status]).toEqual([200, 401]);
  expect((await login(email, { password: newPassword })).status).toBe(200);
});

test('recovery codes are replaced, and the authenticator removed, only with the password', async () => {
  const user = await member();
  const [oldCode] = (await enrol(user)).recoveryCodes;
  const confirm = async (action, password = PASSWORD) =>
    (await user.post(`/api/auth/two-factor/${action}`, { password })).body;
  const [newCode] = (await confirm('recovery-codes')).recoveryCodes;
  expect((await login(user.email, { code: oldCode })).body.code).toBe('invalid_code');
  expect((await login(user.email, { code: newCode.toUpperCase() })).status).toBe(200);
  expect((await confirm('disable', 'wrong')).code).toBe('wrong_password');
  await confirm('disable');
  expect((await user.get('/api/auth/me')).body.twoFactorEnabled).toBe(false);
});

test('an API key has the lowest role, manages nothing, and stops when revoked', async () => {
  const user = await member(['enterprise_oversight']);
  const { id, key } = (await user.post('/api/api-keys', { name: 'Nightly check' })).body;
  const program = server.client({ headers: { authorization: `Bearer ${key}` } });
  expect((await program.get('/api/auth/me')).body).toMatchObject({ id: user.id, roles: ['enterprise_user'] });
  expect((await program.post('/api/api-keys', { name: 'Another' })).status).toBe(403);
  expect((await user.get('/api/api-keys')).body).toMatchObject([{ name: 'Nightly check', usedAt: expect.any(String) }]);
  expect(JSON.stringify(await server.sql('SELECT * FROM api_keys'))).not.toContain(key);
  const colleague = await signIn(server, { tenantId: user.organizationId });
  expect((await colleague.delete(`/api/api-keys/${id}`)).status).toBe(404);
  await user.delete(`/api/api-keys/${id}`);
  expect(await statusOf(program)).toBe(401);
});
