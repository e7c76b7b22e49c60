import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { NOTIFICATION_CLAUSES } from '../../../src/server/oversight/notification-clauses.js';
import { applyRetention } from '../../../src/server/retention/apply-retention.js';
import { startChatProvider } from '../../support/loopback/chat-provider.js';
import { AS_STREAM, addTeam, eventsIn, RISKY } from '../../support/review-team.js';
import { testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const QUESTION = 'When must a GDPR breach be reported?';
const ANSWER = 'Notify the supervisory authority within 72 hours of becoming aware of the breach (GDPR Art. 33).';
const provider = await startChatProvider(() => ANSWER);
const server = useTestServer({ features: [testAccounts], env: provider.settings() });
afterAll(() => provider.close());
afterEach(() => {
  provider.reply = () => ANSWER;
});

test('a routine question is delivered, and the dashboard counts what is stored', async () => {
  const { tenantId, asker, reviewer, admin } = await addTeam(server);
  const reply = await asker.askManager(QUESTION, { aiManager: 'projectmanager' });
  expect(reply).toMatchObject({ response: ANSWER, requiresReview: false, hitlQueueId: null });
  expect(reply.citations[0]).toMatch(/^GDPR Art\. 33: /);
  const dashboard = async (member) => (await member.get(`/api/enterprise/dashboard/${tenantId}`)).body;
  const { hitlQueueId } = await asker.askManager();
  expect((await asker.get('/api/conversations')).body.map(({ title }) => title)).toEqual([
    `${RISKY.slice(0, 47)}...`,
    QUESTION,
  ]);
  expect(await dashboard(asker)).toMatchObject({
    totalQueries: 2,
    queriesThisMonth: 2,
    activeManagers: 12,
    pendingHITLReviews: 1,
    complianceScore: null,
    recentActivity: [{ status: 'pending_review' }, { manager: 'project', query: QUESTION, status: 'completed' }],
  });

  await reviewer.submit(hitlQueueId, 'approved');
  expect(await dashboard(admin)).toMatchObject({ pendingHITLReviews: 0, complianceScore: 100, recentActivity: [] });
  const { days, managers } = (await admin.get('/api/enterprise/usage?days=7')).body;
  expect(days).toHaveLength(7);
  expect(days.at(-1)).toMatchObject({
    questions: 2,
    reviews: 0,
    held: 1,
    decided: 1,
    reviewMinutes: expect.any(Number),
  });
  expect(managers.slice(0, 3).map(({ questions }) => questions)).toEqual([1, 1, 0]);
});

test("an organisation's rules decide what is held, for how long, who answers and what is masked", async () => {
  const { asker, reviewer, admin } = await addTeam(server);
  expect((await admin.setRules({ holdThreshold: 2 })).body.error).toContain('holdThreshold');
  await admin.setRules({ holdThreshold: 0, deadlineMinutes: { critical: 5, high: 5, medium: 5, low: 5 } });
  await admin.setRules({ disabledManagers: ['hr'], maskingTerms: { always: ['bluebird'], never: [] } });
  expect(await asker.askManager(QUESTION, { aiManager: 'hr' })).toMatchObject({ code: 'forbidden' });
  const { managers } = (await asker.get('/api/enterprise/managers')).body;
  expect(managers.filter(({ enabled }) => !enabled)).toMatchObject([{ id: 'hr', usageCount: 0, lastUsed: null }]);

  await asker.askManager('When must a GDPR breach of bluebird be reported?');
  const [{ tokenizedQuery, createdAt, enterpriseSlaDeadline }] = (await reviewer.queue()).reviews;
  expect(tokenizedQuery + provider.requests.at(-1).raw).not.toContain('bluebird');
  expect(Math.round((Date.parse(enterpriseSlaDeadline) - Date.parse(createdAt)) / 60_000)).toBe(5);
});

test('a card number is stored neither in a question nor in its title', async () => {
  const visitor = server.client();
  const { conversationId } = (await visitor.ask('Is it a GDPR breach to lose the card 4111 1111 1111 1111?')).body;
  const stored = [
    await visitor.get('/api/conversations'),
    await visitor.get(`/api/conversations/${conversationId}/messages`),
  ];
  for (const { body } of stored) {
    expect(JSON.stringify(body)).toContain('Is it a GDPR breach');
    expect(JSON.stringify(body)).not.toContain('4111 1');
  }
});

test('the stream sends paragraphs only where no hold can apply, and refuses with a status', async () => {
  const types = async (client) => {
    const events = eventsIn((await client.post('/api/chat', { content: QUESTION }, AS_STREAM)).body);
    expect(events.at(-1).reply.botMessage.content).toBe(ANSWER);
    return [...new Set(events.map(({ type }) => type))].sort();
  };
  expect(await types(server.client())).toEqual(['done', 'paragraph', 'received', 'stage']);
  expect(await types((await addTeam(server)).asker)).toEqual(['done', 'received', 'stage']);
  const refused = await server.client().post('/api/chat', { content: QUESTION, conversationId: 'none' }, AS_STREAM);
  expect([refused.status, refused.body.code]).toEqual([404, 'not_found']);
});

test('a failure after the stream has begun is its last event', async () => {
  const visitor = server.client();
  const { id } = (await visitor.post('/api/conversations', { title: 'Brief' })).body;
  provider.reply = () => visitor.delete(`/api/conversations/${id}`).then(() => ANSWER);
  const { body } = await visitor.post('/api/chat', { content: QUESTION, conversationId: id }, AS_STREAM);
  expect(eventsIn(body).at(-1)).toMatchObject({ type: 'error', status: 404, reply: { code: 'not_found' } });
});

test('closing the stream cancels the question and refunds it', async () => {
  const visitor = server.client();
  const { id } = (await visitor.post('/api/conversations', { title: 'Stop' })).body;
  const stop = new AbortController();
  provider.reply = () => stop.abort() ?? { hang: true };
  const asking = visitor.post(
    '/api/chat',
    { content: QUESTION, conversationId: id },
    { ...AS_STREAM, signal: stop.signal },
  );
  await expect(asking).rejects.toThrow();
  await vi.waitFor(async () => expect((await visitor.usage()).questionsUsed).toBe(0), { timeout: 10_000 });
  expect((await visitor.get(`/api/conversations/${id}/messages`)).body).toMatchObject([{ sender: 'user' }]);
});

test('every notification clause of a catalogue that is present exists', () => {
  const { knowledge } = server.platform.engine;
  const present = NOTIFICATION_CLAUSES.filter((key) => knowledge.catalogue(key.split(':')[0]));
  expect(present.filter((key) => !knowledge.clauseAt(key))).toEqual([]);
});

const PROFILE = '/api/organization/profile';
const exported = async (admin) => (await admin.get('/api/data/organization/export')).body.tables;
const unanswered = async (admin) => (await admin.get('/api/unanswered-questions')).body.questions;

async function embedVisitor(admin) {
  const embed = { name: 'Desk', greeting: '', origins: ['https://example.com'] };
  const instance = (await admin.post('/api/embeds', embed)).body.id;
  const { token } = (await server.client().post('/api/embed-sessions', { instance })).body;
  return server.client({ headers: { 'x-embed-token': token } });
}

test("a profile is checked, audited without its values and exported, and a colleague's change is not overwritten", async () => {
  const { asker, admin } = await addTeam(server);
  const seen = (await admin.get(PROFILE)).body;
  expect(seen).toEqual({ frameworks: [], countries: [] });
  for (const bad of [{ frameworks: ['iso-0'] }, { countries: ['EU'] }, { countries: ['DD'] }, { employees: 0 }])
    expect((await admin.send('PUT', PROFILE, bad)).status).toBe(400);

  const profile = { frameworks: ['nis2'], countries: ['DE', 'AT'], sector: 'health' };
  await admin.send('PUT', PROFILE, { ...profile, countries: ['DE', 'AT', 'DE'], seen });
  expect((await admin.send('PUT', PROFILE, { seen })).body).toMatchObject({
    code: 'changed_meanwhile',
    current: profile,
  });
  expect((await asker.get(PROFILE)).body).toEqual(profile);
  const tables = await exported(admin);
  expect(tables.organization_profiles).toMatchObject([{ body: profile }]);
  expect(
    tables.audit_entries.filter(({ action }) => action === 'profile.changed').map(({ details }) => details),
  ).toEqual([{ 'frameworks.changed': true, 'countries.changed': true, 'sector.changed': true }]);
});

test('unanswered questions are masked, counted and bounded, and go with their chats', async () => {
  const { tenantId, asker, admin } = await addTeam(server);
  const visitor = await embedVisitor(admin);
  await asker.ask('Recipe for pancakes');
  await visitor.ask('recipe for PANCAKES?');
  await asker.ask(QUESTION);
  await asker.askManager();
  await admin.setRules({ maskingTerms: { always: ['Zanzibar'], never: [] } });
  const { conversationId } = (await asker.ask('Recipe for Zanzibar waffles')).body;
  const lastAskedOn = new Date().toISOString().slice(0, 10);
  expect(await unanswered(admin)).toEqual([
    { id: expect.any(String), question: 'recipe for PANCAKES?', count: 2, fromEmbeds: 1, lastAskedOn },
    expect.objectContaining({ question: expect.stringMatching(/^Recipe for \[\w+\] waffles$/), count: 1 }),
  ]);
  await asker.delete(`/api/conversations/${conversationId}`);
  expect(await unanswered(admin)).toHaveLength(1);

  const ours = 'FROM unanswered_questions WHERE tenant_id = $1';
  await server.sql(
    `INSERT INTO unanswered_questions SELECT tenant_id, gen_random_uuid(), message_id, wording_key, question, true, asked_at - interval '1 day'
     FROM generate_series(1, 1000), (SELECT * ${ours} AND from_embed) one`,
    [tenantId],
  );
  await visitor.ask('Recipe for pancakes');
  expect(await unanswered(admin)).toMatchObject([{ count: 1001, fromEmbeds: 1000 }]);
  await admin.setRules({ retentionDays: 1 });
  await server.sql("UPDATE conversations SET updated_at = now() - interval '2 days' WHERE tenant_id = $1", [tenantId]);
  await applyRetention(server.platform);
  expect(await unanswered(admin)).toEqual([]);

  await admin.setRules({ holdThreshold: 0 });
  expect((await asker.askManager('Recipe for pancakes')).requiresReview).toBe(true);
  expect(await unanswered(admin)).toEqual([]);
});

const BADGE = {
  questions: ['Where do I report a lost badge?', 'I cannot find my access card'],
  answer: 'Tell the front desk on extension 4410 within the hour.',
  clauses: ['iso-27001:A.6.8'],
};

test('an administrator dismisses a question or answers it, up to the limit', async () => {
  const { tenantId, asker, admin } = await addTeam(server);
  for (const question of ['Recipe for pancakes', 'Recipe for pancakes', 'Recipe for sourdough', 'Recipe for waffles'])
    await asker.ask(question);
  const [pancakes, sourdough] = await unanswered(admin);
  await admin.delete(`/api/unanswered-questions/${pancakes.id}`);
  const write = (fields) => admin.post('/api/own-answers', { ...BADGE, unansweredId: sourdough.id, ...fields });
  for (const bad of [{ clauses: ['gdpr:Art. 400'] }, { questions: [] }, { answer: ' ' }])
    expect((await write(bad)).status).toBe(400);
  expect(await unanswered(admin)).toHaveLength(2);
  const { id, revision } = (await write({})).body;
  expect(await unanswered(admin)).toMatchObject([{ question: 'Recipe for waffles' }]);

  const change = () =>
    admin.send('PUT', `/api/own-answers/${id}`, { ...BADGE, questions: ['recipe for waffles?'], revision });
  expect([(await change()).body.revision, (await change()).body.code]).toEqual([2, 'changed_meanwhile']);
  expect(await unanswered(admin)).toEqual([]);
  const tables = await exported(admin);
  expect(tables.own_answers).toMatchObject([{ body: { answer: BADGE.answer } }]);
  expect(tables.audit_entries.filter(({ subject }) => subject === id).map(({ action }) => action)).toEqual([
    'own_answer.created',
    'own_answer.changed',
  ]);
  expect(JSON.stringify(tables.audit_entries)).not.toMatch(/front desk|waffles/);

  const fill =
    'INSERT INTO own_answers SELECT tenant_id, gen_random_uuid(), body FROM own_answers, generate_series(1, 299) WHERE tenant_id = $1';
  await server.sql(fill, [tenantId]);
  expect((await write({})).status).toBe(409);
  await admin.delete(`/api/own-answers/${id}`);
  expect((await write({})).status).toBe(200);
});

test("an organisation's own answer reaches its members, and no embed or provider", async () => {
  const { asker, admin } = await addTeam(server);
  await admin.post('/api/own-answers', BADGE);
  const { conversationId, botMessage } = (await asker.ask('I lost my badge. Whom do I tell?')).body;
  expect(botMessage).toMatchObject({ fit: 'answer', content: expect.stringContaining('extension 4410') });
  expect((await (await embedVisitor(admin)).ask(BADGE.questions[0])).bytes.toString()).not.toContain('extension 4410');
  await asker.ask(QUESTION, { conversationId });
  expect(provider.requests.map(({ raw }) => raw).join()).not.toContain('extension 4410');
});
