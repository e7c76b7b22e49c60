import { describe, expect, test } from 'vitest';
import { adminCommands } from '../../src/server/accounts/admin-commands.js';
import { verifyExport } from '../../src/server/audit/verify-export.js';
import { authorizeSystem } from '../../src/server/platform/access/authorize.js';
import { changeTenant } from '../../src/server/platform/tenants/tenant-transaction.js';
import { grantPlan } from '../../src/server/system/grant-plan.js';
import { SAMPLE_POLICY } from '../support/inputs/sample-policy.js';
import { addAccount, codeFor, enrol, newEmail, PASSWORD, tokenIn } from '../support/real-accounts.js';
import { addMember, addTeam } from '../support/review-team.js';
import { testAccounts } from '../support/test-accounts.js';
import { useTestServer } from '../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });

const OTHER_PASSWORD = 'gravel violin meadow';
const login = (client, email, password = PASSWORD) => client.post('/api/auth/login', { email, password });
const titles = async (client) => (await client.get('/api/conversations')).body.map(({ title }) => title);
const logOf = async (admin, query = '') => (await admin.get(`/api/audit?${query}`)).body;
const latest = async (admin, action) => (await logOf(admin, `action=${action}`)).entries[0];
const invite = async (admin, email, grant = {}) =>
  tokenIn((await admin.post('/api/invitations', { email, roles: ['enterprise_user'], ...grant })).body.link);

async function freeAccount() {
  const client = server.client();
  const email = newEmail();
  await client.post('/api/conversations', { title: 'Private matter' });
  const { user } = (await client.post('/api/auth/signup', { email, password: PASSWORD })).body;
  return Object.assign(client, { email, id: user.id });
}

describe('an address that nobody has proved', () => {
  test("blocks no invitation, and an invitation's link opens nothing of the account that has it", async () => {
    const [free, admin, invited] = [await freeAccount(), await addMember(server, ['org_admin']), server.client()];
    const token = await invite(admin, free.email);
    const { user } = (await invited.post('/api/auth/join', { token, password: OTHER_PASSWORD })).body;
    expect(user).toMatchObject({ email: free.email, organizationId: admin.tenantId });
    expect([await titles(invited), await titles(free)]).toEqual([[], ['Private matter']]);
    expect((await login(server.client(), free.email)).body.user).toMatchObject({ id: free.id, roles: [] });
    expect((await login(server.client(), free.email, OTHER_PASSWORD)).body.user.id).toBe(user.id);
    await expect(adminCommands['recover-account'](server.platform, { email: free.email })).rejects.toThrow(user.id);

    const elsewhere = await invite(await addMember(server, ['org_admin']), free.email);
    expect((await invited.post('/api/auth/join', { token: elsewhere, password: OTHER_PASSWORD })).status).toBe(409);
  });

  test('joins with its chats and second factor when its holder gives the password and a code', async () => {
    const [free, admin, invited] = [await freeAccount(), await addMember(server, ['org_admin']), server.client()];
    const { secret } = await enrol(free);
    const token = await invite(admin, free.email);
    expect((await invited.get(`/api/auth/invitation?token=${token}`)).body.hasFreeAccount).toBe(true);
    const join = async (fields) =>
      (await invited.post('/api/auth/join', { token, password: PASSWORD, ...fields })).body;
    expect((await join({})).code).toBe('code_required');
    expect((await join({ code: codeFor(secret, 1) })).user).toMatchObject({
      id: free.id,
      organizationId: admin.tenantId,
      twoFactorEnabled: true,
    });
    expect(await titles(invited)).toEqual(['Private matter']);
    expect(await server.sql('SELECT FROM tenants WHERE id = $1', [free.id])).toEqual([]);
    expect((await admin.post('/api/audit/verify')).body.fault).toBeUndefined();
  });
});

test("signing in brings the visitor's chats and reviews along, and signing out leaves none behind", async () => {
  const { email } = await addAccount(server, ['enterprise_user']);
  const browser = server.client();
  const { conversationId } = (await browser.ask('What is GDPR Art. 33?')).body;
  await browser.review(SAMPLE_POLICY, { conversationId });
  const read = async () => (await browser.get(`/api/conversations/${conversationId}/messages`)).body;
  const before = await read();
  expect(before.at(-1).review).toBeDefined();
  await login(browser, email);
  expect((await read()).map(({ id, content }) => [id, content])).toEqual(
    before.map(({ id, content }) => [id, content]),
  );
  expect((await read()).at(-1).review.id).toBe(before.at(-1).review.id);
  await browser.post('/api/auth/logout');
  expect(await titles(browser)).toEqual([]);
});

test('whoever uses a reset link that an administrator was handed decides under both names', async () => {
  const { asker, admin, tenantId } = await addTeam(server);
  const reviewer = await addAccount(server, ['enterprise_oversight'], tenantId);
  const holder = server.client();
  const reset = (link) => holder.post('/api/auth/reset-password', { token: tokenIn(link), password: OTHER_PASSWORD });
  const issue = async () => (await admin.post(`/api/members/${reviewer.id}/reset-link`)).body.link;
  await reset(await issue());
  await login(holder, reviewer.email, OTHER_PASSWORD);
  await holder.post('/api/auth/change-password', { currentPassword: OTHER_PASSWORD, newPassword: PASSWORD });
  const { hitlQueueId: requestId } = await asker.askManager();
  expect((await holder.post('/api/enterprise/hitl/submit', { requestId, decision: 'approved' })).status).toBe(200);

  const named = expect.stringContaining(admin.email);
  expect(await latest(admin, 'hold.approved')).toMatchObject({
    details: { linkHeldBy: admin.id },
    names: { [admin.id]: named },
  });
  expect(JSON.stringify((await admin.get('/api/enterprise/hitl/records')).body.records)).toMatch(
    new RegExp(`link handed to [^"]*${admin.email}`),
  );
  expect((await holder.get('/api/auth/me')).body.handedLink.holder).toEqual(named);
  const listed = async () => (await admin.get('/api/members')).body.find(({ id }) => id === reviewer.id).handedLink;
  expect((await listed()).holder).toEqual(named);
  await reset(await adminCommands['recover-account'](server.platform, { email: reviewer.email }));
  expect(await listed()).toBeUndefined();

  const link = await issue();
  await server.sql("UPDATE members SET roles = '{expert_hitl}' WHERE id = $1", [reviewer.id]);
  expect((await reset(link)).body.code, 'the member has risen above its holder').toBe('invalid_link');
});

test("taking a removed member's place by their next invitation leaves the same mark", async () => {
  const { admin, reviewer } = await addTeam(server);
  await admin.delete(`/api/members/${reviewer.id}`);
  const holder = server.client();
  await holder.post('/api/auth/join', { token: await invite(admin, reviewer.email), password: PASSWORD });
  expect((await holder.get('/api/auth/me')).body.handedLink.holder).toContain(admin.email);
});

test("saving an auditor's roles keeps the end of their access, unless days are given", async () => {
  const admin = await addMember(server, ['org_admin']);
  const { id } = await addMember(server, ['enterprise_user'], admin.tenantId);
  async function daysAfter(fields) {
    await admin.send('PATCH', `/api/members/${id}`, { roles: ['auditor'], ...fields });
    const { expiresAt } = (await admin.get('/api/members')).body.find((member) => member.id === id);
    return Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000);
  }
  expect([await daysAfter({ accessDays: 3 }), await daysAfter({}), await daysAfter({ accessDays: 5 })]).toEqual([
    3, 3, 5,
  ]);
});

describe('the audit log', () => {
  test('names who did what to whom, after they have gone too, until they are erased', async () => {
    const { asker, reviewer, admin } = await addTeam(server);
    const expert = await addMember(server, ['expert_hitl']);
    await admin.setRules({ expertAccess: true });
    await admin.send('PATCH', `/api/members/${reviewer.id}`, { roles: ['enterprise_user'] });
    const { hitlQueueId: requestId } = await asker.askManager();
    await expert.post('/api/expert/hitl/complete', { requestId, decision: 'expert_approved' });
    await admin.delete(`/api/members/${reviewer.id}`);
    const email = newEmail();
    const token = await invite(admin, email);
    const joiner = server.client();
    const { user } = (await joiner.post('/api/auth/join', { token, password: PASSWORD })).body;

    const exported = async () => (await admin.get('/api/audit/export')).bytes.toString();
    const text = await exported();
    const lines = text
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line));
    for (const entries of [(await logOf(admin)).entries, lines]) {
      const said = entries.map(({ actor, action, to, names }) => [names[actor.slice(5)], action, names[to]]);
      const person = (who) => expect.stringContaining(who.email);
      expect(said).toContainEqual([person(expert), 'hold.approved', person(asker)]);
      expect(said).toContainEqual([person(admin), 'account.deleted', person(reviewer)]);
      expect(said).toContainEqual([person(admin), 'invitation.created', email]);
      expect(said).toContainEqual([person(user), 'account.signed_in', person(user)]);
    }
    expect((await logOf(admin)).people.map(({ actor }) => actor)).toEqual(
      expect.arrayContaining([`user:${reviewer.id}`, `user:${expert.id}`]),
    );
    expect((await logOf(admin, `subject=${reviewer.id}`)).entries[1].details).toEqual({
      'roles.from': 'enterprise_oversight',
      'roles.to': 'enterprise_user',
    });
    expect((await verifyExport(text)).fault).toBeUndefined();
    expect((await verifyExport(text.replaceAll(expert.email, admin.email))).fault).toBe('altered');

    expect((await joiner.post('/api/data/erase', { email })).status).toBe(200);
    expect((await admin.get('/api/data/removed-members')).body).toMatchObject([
      { name: expect.stringContaining(reviewer.email) },
    ]);
    await admin.delete(`/api/data/removed-members/${reviewer.id}`);
    const after = await exported();
    expect([after.includes(email), after.includes(reviewer.email), (await verifyExport(after)).fault]).toEqual([
      false,
      false,
      undefined,
    ]);
  });

  test('has the old and new value of each setting, and no words', async () => {
    const admin = await addMember(server, ['org_admin']);
    const operator = await addMember(server, ['super_admin', 'org_admin']);
    const { deadlineMinutes } = (await admin.get('/api/enterprise/rules')).body;
    await admin.setRules({
      deadlineMinutes: { ...deadlineMinutes, high: 30 },
      maskingTerms: { always: ['Nightjar'], never: [] },
    });
    const embed = { name: 'Nightjar desk', greeting: 'Hello', origins: ['https://a.example'] };
    const { id } = (await admin.post('/api/embeds', embed)).body;
    await admin.send('PUT', `/api/embeds/${id}`, { ...embed, greeting: 'Nightjar', origins: ['https://b.example'] });
    await admin.send('PATCH', '/api/organization', { name: 'Nightjar Ltd', domain: 'example.com' });
    await grantPlan(
      server.platform,
      await authorizeSystem(server.platform, 'operator', operator.tenantId, {
        actor: { kind: 'user', id: operator.id },
      }),
      { target: admin.tenantId, plan: 'pro' },
    );

    expect((await logOf(admin, 'limit=5')).entries).toMatchObject([
      { actor: `user:${operator.id}`, details: { 'plan.from': 'enterprise', 'plan.to': 'pro' } },
      { details: { 'name.changed': true, 'domain.from': '', 'domain.to': 'example.com' } },
      {
        title: embed.name,
        details: { 'greeting.changed': true, 'origins.from': 'https://a.example', 'origins.to': 'https://b.example' },
      },
      { action: 'embed.created' },
      { details: { 'deadlineMinutes.high.from': 240, 'deadlineMinutes.high.to': 30, 'termCounts.always.to': 1 } },
    ]);
    expect((await admin.get('/api/audit/export')).bytes.toString()).not.toContain('Nightjar');
  });

  test('credits the person in entries that 0.1.0 wrote as the system', async () => {
    const admin = await addMember(server, ['org_admin']);
    const scope = await authorizeSystem(server.platform, 'accounts', admin.tenantId);
    await changeTenant(server.platform, scope, async (tx) => tx.audit('account.signed_in', admin.id));
    const [entry] = (await logOf(admin, `actor=user:${admin.id}`)).entries;
    expect(entry).toMatchObject({ action: 'account.signed_in', actor: 'system:accounts', by: `user:${admin.id}` });
  });

  test('commits with each change of an account, or neither does', async () => {
    const { id, email, organizationId } = await addAccount(server, ['enterprise_user']);
    const client = server.client();
    await login(client, email);
    const { secret } = (await client.post('/api/auth/two-factor/enable', { password: PASSWORD })).body;
    const link = await adminCommands['recover-account'](server.platform, { email });
    const admin = await addMember(server, ['org_admin'], organizationId);
    const token = await invite(admin, newEmail());
    const stored = () =>
      Promise.all([
        server.sql('SELECT name, two_factor_enabled FROM accounts WHERE organization_id = $1 ORDER BY id', [
          organizationId,
        ]),
        server.sql('SELECT password FROM credentials WHERE user_id = $1', [id]),
        server.sql('SELECT id FROM sessions WHERE user_id = $1', [id]),
      ]);
    const before = await stored();
    await server.sql(
      `ALTER TABLE audit_entries ADD CONSTRAINT refused CHECK (tenant_id <> '${organizationId}') NOT VALID`,
    );
    const replies = [
      await client.send('PATCH', '/api/auth/account', { name: 'Renamed' }),
      await client.post('/api/auth/change-password', { currentPassword: PASSWORD, newPassword: OTHER_PASSWORD }),
      await client.post('/api/auth/reset-password', { token: tokenIn(link), password: OTHER_PASSWORD }),
      await client.post('/api/auth/two-factor/verify', { code: codeFor(secret) }),
      await client.post('/api/auth/logout'),
      await login(server.client(), email),
      await server.client().post('/api/auth/join', { token, password: PASSWORD }),
    ];
    await server.sql('ALTER TABLE audit_entries DROP CONSTRAINT refused');
    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 500));
    expect(await stored()).toEqual(before);

    await client.post('/api/auth/two-factor/verify', { code: codeFor(secret, 1) });
    const { recoveryCodes } = (await client.post('/api/auth/two-factor/recovery-codes', { password: PASSWORD })).body;
    await server.client().post('/api/auth/login', { email, password: PASSWORD, code: recoveryCodes[0] });
    await client.post('/api/auth/two-factor/disable', { password: PASSWORD });
    expect((await logOf(admin, `actor=user:${id}`)).entries.map(({ action }) => action.slice(8)).reverse()).toEqual([
      'created',
      'signed_in',
      'two_factor_enabled',
      'recovery_codes_renewed',
      'signed_in',
      'two_factor_disabled',
    ]);
  });
});
