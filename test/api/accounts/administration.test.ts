import { afterAll, expect, test } from 'vitest';
import { createAccount } from '../../../src/server/accounts/create-account.js';
import { createOrganization } from '../../../src/server/accounts/create-organization.js';
import { listTenantTables } from '../../../src/server/platform/keys/sealed-columns.js';
import { acrossTenants } from '../../../src/server/platform/tenants/across-tenants.js';
import { SAMPLE_POLICY } from '../../support/inputs/sample-policy.js';
import { uploadSource } from '../../support/inputs/sample-source.js';
import { startChatProvider } from '../../support/loopback/chat-provider.js';
import { useTestServer } from '../../support/test-server.js';

const provider = await startChatProvider(() => 'Report to the authority within 72 hours, posthaste (GDPR Art. 33).');
afterAll(provider.close);
const server = useTestServer({ env: { DEMO: 'true', ...provider.settings() } });
const password = 'correct horse battery staple 7';

async function join(organizationId, email, roles) {
  await createAccount(server.platform, { email, password, organizationId, roles });
  const client = server.client();
  await client.post('/api/auth/login', { email, password });
  return client;
}

async function rowsOf(tenantId) {
  const tables = await server.platform.database.withConnection(listTenantTables);
  const counts = {};
  for (const { name } of tables) {
    const query = `SELECT 1 FROM ${name} WHERE tenant_id = '${tenantId}'`;
    const { length } = await acrossTenants(server.platform, 'erasure', (db) => db.execute(query));
    if (length > 0) counts[name] = length;
  }
  return counts;
}

let organization;
let admin;
let member;

test("exports hold people's data, and never an answer that is still held", async () => {
  organization = (await createOrganization(server.platform, { name: 'Example Ltd', plan: 'enterprise' })).id;
  admin = await join(organization, 'admin@example.com', ['org_admin', 'enterprise_user']);
  member = await join(organization, 'member@example.com', ['enterprise_user']);
  const { botMessage } = (
    await member.ask('We were hacked last night and data was stolen. When must we report the breach under GDPR?')
  ).body;
  expect(botMessage.humanReview.status).toBe('held');

  const own = await member.get('/api/data/export');
  expect(own.body).toMatchObject({
    account: { email: 'member@example.com' },
    conversations: [{ messages: [{ sender: 'user' }, { sender: 'bot' }] }],
  });
  const whole = await admin.get('/api/data/organization/export');
  expect(whole.body.tables.conversations[0].title).toContain('We were hacked');
  for (const { bytes } of [own, whole]) expect(bytes.toString()).not.toContain('posthaste');
  expect((await admin.get('/api/data/export')).body.conversations).toEqual([]);
});

test('an imported text is quoted and reviewed against, for its organisation alone and without reaching the model', async () => {
  expect((await uploadSource(admin)).body).toMatchObject({ name: 'Harbour Code', clauseCount: 2 });
  expect((await uploadSource(admin)).status).toBe(409);
  expect((await uploadSource(admin, 'no header here', 'Other')).body).toMatchObject({ code: 'unreadable_source' });

  const question = 'How often must the lighthouse lamp be inspected?';
  const { botMessage } = (await member.ask(question)).body;
  expect(botMessage.content).toContain('> The keeper shall inspect the lighthouse lamp every 9 days');
  expect(botMessage).toMatchObject({ outbound: [], citations: [{ clause: 'LH-1', checkedAgainst: 'own-text' }] });
  expect((await server.client().ask(question)).body.botMessage.content).not.toContain('9 days');

  const policy = 'Lamp procedure\n\nOur keeper inspects the lighthouse lamp every 9 days and signs the lamp log.';
  const { analysis } = (await member.review(policy, { standard: 'other', customStandard: 'harbour code' })).body;
  expect(analysis.findings.map(({ clause, verdict }) => `${clause} ${verdict}`)).toEqual(['LH-1 met', 'LH-2 missing']);
});

test('erasing a member leaves none of their text, and the audit log still verifies', async () => {
  expect((await member.post('/api/data/erase', { email: 'admin@example.com' })).status).toBe(404);
  expect((await admin.post('/api/data/erase', { email: 'admin@example.com' })).status).toBe(409);
  expect((await admin.post('/api/data/erase', { email: 'Member@example.com' })).status).toBe(200);
  expect((await member.get('/api/auth/me')).status).toBe(401);
  const left = Object.keys(await rowsOf(organization));
  for (const table of ['conversations', 'messages', 'reviews', 'held_answers']) expect(left).not.toContain(table);
  expect((await admin.post('/api/audit/verify')).body.fault).toBeUndefined();
});

test("a removed member's chats can still be erased, and nobody else's by that way", async () => {
  const leaver = await join(organization, 'leaver@example.com', ['enterprise_user']);
  await leaver.post('/api/conversations', { title: 'Notice period' });
  const { id } = (await leaver.get('/api/auth/me')).body;
  const path = `/api/data/removed-members/${id}`;
  expect((await admin.delete(path)).status).toBe(404);
  await admin.delete(`/api/members/${id}`);
  expect((await admin.get('/api/data/removed-members')).body).toMatchObject([{ id, conversations: 1 }]);

  expect((await admin.delete(path)).status).toBe(200);
  expect((await admin.get('/api/data/removed-members')).body).toEqual([]);
  expect((await admin.get('/api/data/organization/export')).bytes.toString()).not.toMatch(/Notice period|leaver@/);
});

test('the operator sees the system, tests the provider, sets schedules and grants plans', async () => {
  const { id } = await createOrganization(server.platform, { name: 'Operator', plan: 'enterprise' });
  const operator = await join(id, 'operator@example.com', ['super_admin', 'org_admin']);
  expect((await operator.get('/api/system')).body).toMatchObject({
    health: { models: { status: 'ready' }, failedJobs: 0 },
    providers: { chatModel: 'loopback (openai-compatible)', mail: false },
  });
  expect((await operator.post('/api/system/provider-test')).body.ok).toBe(true);
  provider.reply = () => ({ status: 401, body: '{}' });
  expect((await operator.post('/api/system/provider-test')).body).toMatchObject({
    ok: false,
    message: expect.stringContaining('LLM_API_KEY'),
  });

  const settings = { backupSchedule: 'daily', auditRetentionDays: 365 };
  expect((await operator.send('PUT', '/api/system/settings', settings)).body.settings).toEqual(settings);
  await operator.post('/api/system/plan', { target: organization, plan: 'pro' });
  expect((await admin.usage()).plan).toBe('pro');
  await operator.post('/api/system/plan', { target: organization, plan: 'enterprise' });
  expect((await operator.post('/api/system/plan', { target: 'nobody@example.com', plan: 'pro' })).status).toBe(404);
  expect((await operator.post('/api/data/organization/erase', { name: 'Operator' })).status).toBe(409);
});

test('erasing an organisation takes its key and every row', async () => {
  expect((await admin.post('/api/data/organization/erase', { name: 'Example' })).status).toBe(400);
  expect((await admin.post('/api/data/organization/erase', { name: 'example ltd' })).status).toBe(200);
  expect(await rowsOf(organization)).toEqual({});
  expect(
    await acrossTenants(server.platform, 'erasure', (db) =>
      db.execute(`SELECT keys FROM tenants WHERE id = '${organization}'`),
    ),
  ).toEqual([]);
  expect((await admin.get('/api/auth/me')).status).toBe(401);
});

test('a review reports its progress, keeps no secret, and is corrected to another kind for no credit', async () => {
  const visitor = server.client({ headers: { accept: 'text/event-stream' } });
  const policy = `${SAMPLE_POLICY}\nAccess rights are reviewed every quarter with the card 4111 1111 1111 1111 on file.`;
  const eventsOf = ({ body }) => body.match(/^data: .*/gm).map((line) => JSON.parse(line.slice(6)));
  const first = await visitor.review(policy);
  expect(eventsOf(first)[0].type).toBe('progress');
  expect(first.body).toContain('•••• 1111');
  expect(first.body).not.toContain('4111 1111');

  const fields = { correctionOf: eventsOf(first).at(-1).reply.botMessage.id, kind: 'manual' };
  expect((await visitor.review(`${policy} More.`, fields)).status).toBe(400);
  const { reply } = eventsOf(await visitor.review(policy, fields)).at(-1);
  expect(reply.analysis.documentKind).toMatchObject({ id: 'manual', chosenBy: 'user' });
  expect(reply.authoritativeUsage.documentReviewsUsed).toBe(1);
});
