import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { FEATURES } from '../../src/server/app.js';
import { maskResult } from '../../src/server/mcp/shared/mask-result.js';
import { ruleOf } from '../../src/server/platform/access/can.js';
import { nextAddress } from '../support/api-client.js';
import { WEAK_BACKUP_POLICY } from '../support/inputs/sample-policies.js';
import { assess, processed, upload } from '../support/library-client.js';
import { toolsOf } from '../support/mcp-tools.js';
import { addMember } from '../support/review-team.js';
import { failingTagger } from '../support/shared-models.js';
import { testAccounts } from '../support/test-accounts.js';
import { useTestServer } from '../support/test-server.js';

const server = useTestServer({ features: [testAccounts], env: { RATE_LIMIT_PER_MINUTE: '0' } });
const WRITERS = ['add_register_entry', 'create_task', 'update_task'];

async function addKey(member, scope = undefined) {
  const { id, key } = (await member.post('/api/api-keys', { name: 'Assistant', scope })).body;
  return { id, headers: { authorization: `Bearer ${key}` } };
}

async function connect({ headers }) {
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', server.url), { requestInit: { headers } }));
  return toolsOf(client);
}

async function organization(rules = {}) {
  const admin = await addMember(server, ['org_admin']);
  await admin.setRules({ mcpAccess: true, ...rules });
  return { admin, member: await addMember(server, ['enterprise_user'], admin.tenantId) };
}

test('it is off until switched on, takes only a key, and follows the switch and a revocation at once', async () => {
  const admin = await addMember(server, ['org_admin']);
  const member = await addMember(server, ['enterprise_user'], admin.tenantId);
  const key = await addKey(member);
  await expect(connect(key)).rejects.toThrow('MCP is off');
  await admin.setRules({ mcpAccess: true });
  const tools = await connect(key);
  expect(await tools.call('get_clause', { standard: 'GDPR', clause: 'Art. 33' })).toMatchObject({
    requirement: expect.stringContaining('72 hours'),
  });
  const program = server.client(key);
  const replies = [member.post('/mcp', {}), program.get('/mcp'), program.post('/mcp', [{}, {}])];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([403, 405, 400]);
  const log = await server.sql("SELECT * FROM audit_entries WHERE action = 'api_key.tool_called'");
  expect(JSON.stringify(log)).toContain('get_clause');

  await admin.setRules({ mcpAccess: false });
  await expect(tools.names()).rejects.toThrow('MCP is off');
  await admin.setRules({ mcpAccess: true });
  await member.delete(`/api/api-keys/${key.id}`);
  await expect(tools.names()).rejects.toThrow('revoked');
});

test('a new key is read-only, at /mcp and at every route', async () => {
  const { member } = await organization();
  const [reading, writing] = [await addKey(member), await addKey(member, 'write')];
  expect((await member.get('/api/api-keys')).body.map(({ scope }) => scope)).toEqual(['read', 'write']);
  const [reader, writer] = [await connect(reading), await connect(writing)];
  const offered = await reader.names();
  expect(offered).toHaveLength(12);
  expect((await writer.names()).filter((name) => !offered.includes(name))).toEqual(WRITERS);
  await expect(reader.call('create_task', { title: 'No', dueDate: '2099-01-01' })).rejects.toThrow('not found');
  expect((await server.client(reading).post('/api/tasks', {})).body.error).toContain('read-only');

  const admitted = [];
  for (const { method, url, access } of FEATURES.flatMap(({ routes = [] }) => routes)) {
    if (access === 'open' || method === 'GET' || !ruleOf(access).actors.includes('api-key')) continue;
    const program = server.client({ ...reading, address: nextAddress() });
    if ((await program.send(method, url)).status !== 403 && !/\/(search|export)$/.test(url))
      admitted.push(`${method} ${url}`);
  }
  expect(admitted.sort()).toEqual(
    ['/api/chat', '/api/check', '/api/conversations', '/api/document-review', '/api/enterprise/chat']
      .concat('/api/templates/docx', '/api/templates/fill', '/mcp')
      .map((url) => `POST ${url}`),
  );
});

test('a held answer gives its notice alone, also to a follow-up', async () => {
  const { admin, member } = await organization();
  const tools = await connect(await addKey(member));
  const question = 'What does GDPR Art. 33 require?';
  expect(await tools.call('ask', { question })).toMatchObject({
    answer: expect.stringContaining('72 hours'),
    fit: 'answer',
    choices: expect.any(Array),
    citations: expect.arrayContaining([expect.objectContaining({ framework: 'gdpr', clause: 'Art. 33' })]),
  });
  await admin.setRules({ holdThreshold: 0 });
  const held = await tools.call('ask', { question });
  expect(held).toMatchObject({ held: { deadline: expect.any(String) }, citations: [] });
  await admin.setRules({ holdThreshold: 1 });
  const next = await tools.call('ask', { question: 'Go on', conversationId: held.conversationId });
  expect(JSON.stringify([held, next])).not.toContain('72 hours');
});

test("documents, gaps, registers and tasks leave masked, and only the key's own", async () => {
  const { member } = await organization({ maskingTerms: { always: ['Bluebird'], never: [] } });
  await upload(member, 'Bluebird backups.txt', WEAK_BACKUP_POLICY);
  await processed(member);
  await assess(member, 'iso-27001');
  const tools = await connect(await addKey(member, 'write'));

  const found = await tools.call('search_library', { query: 'Who is told when a backup fails?' });
  expect(found.passages).toContainEqual(expect.objectContaining({ text: expect.stringContaining('[EMAIL_1]') }));
  const gaps = await tools.call('list_gaps', { standard: 'ISO 27001', limit: 3 });
  const { total, met } = (await tools.call('list_assessments')).assessments[0].readiness;
  expect([gaps.gaps.length, gaps.nextOffset, gaps.total]).toEqual([3, 3, total - met]);
  const review = await tools.call('review_document', { text: WEAK_BACKUP_POLICY, standard: 'iso-27001' });
  expect(review.findings.find(({ clause }) => clause === 'A.8.13').quotes).not.toEqual([]);
  const claim = { claim: 'Backups are encrypted.', passage: 'We do not encrypt backups.' };
  expect((await tools.call('check_claim', claim)).label).toBe('contradicts');

  const note = 'Ask Ana Ruiz about Bluebird.';
  const task = await tools.call('create_task', {
    assessmentId: gaps.id,
    clause: 'A.8.13',
    note,
    dueDate: '2020-01-01',
  });
  expect(task).toMatchObject({ note: expect.stringMatching(/^Ask \[PERSON_\d\] about \[TERM_1\]/), overdue: true });
  const due = await tools.call('list_due');
  expect(due.items.map(({ id }) => id)).toContain(task.id);
  await tools.call('update_task', { id: task.id, status: 'done', revision: task.revision });
  expect((await member.get('/api/tasks')).body.tasks).toMatchObject([{ note, status: 'done' }]);
  expect((await tools.call('list_tasks')).total).toBe(0);

  const values = { requester: 'xq7 blue', right: 'objection', description: 'xq7 blue wrote from ana@example.org' };
  const entry = await tools.call('add_register_entry', { register: 'requests', title: 'Objection', values });
  const address = { register: 'requests', id: entry.id };
  expect(await tools.call('get_register_entry', address)).toMatchObject({ values: { right: 'objection' } });
  const listed = await tools.call('search_register', { register: 'requests', search: 'Objection' });
  expect(listed.entries).toMatchObject([{ id: entry.id, state: 'received' }]);
  expect(JSON.stringify([found, gaps, review, task, due, entry, listed])).not.toMatch(/@example|Bluebird|Ruiz|xq7/);

  for (const decided of [{ values: { decision: 'do_not_notify' } }, { state: 'closed' }, { values: { assets: 'x' } }]) {
    const input = { register: 'incidents', title: 'Lost laptop', ...decided };
    await expect(tools.call('add_register_entry', input)).rejects.toThrow(/Unrecognized key/);
  }
  const stranger = await connect(await addKey((await organization()).member, 'write'));
  await expect(stranger.call('get_register_entry', address)).rejects.toThrow('not_found');
  await expect(stranger.call('update_task', { id: task.id, status: 'open' })).rejects.toThrow('not_found');
  await expect(stranger.call('list_gaps', { standard: 'iso-27001' })).rejects.toThrow('no assessment');
  expect(await stranger.call('search_library', { query: 'backups' })).toEqual({ passages: [] });

  const broken = { ...server.platform.engine, models: await failingTagger() };
  await expect(maskResult(broken, { note }, {})).rejects.toThrow('The search for personal data failed');
});
