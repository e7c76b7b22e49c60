import { afterAll, expect, test, vi } from 'vitest';
import { NOTIFICATION_CLAUSES } from '../../src/server/oversight/notification-clauses.js';
import { startChatProvider } from '../support/loopback-chat-provider.js';
import { AS_STREAM, addTeam, eventsIn, RISKY } from '../support/review-team.js';
import { testAccounts } from '../support/test-accounts.js';
import { useTestServer } from '../support/test-server.js';

const QUESTION = 'When must a GDPR breach be reported?';
const ANSWER = 'Notify the supervisory authority within 72 hours of becoming aware of the breach (GDPR Art. 33).';
const provider = await startChatProvider(() => ANSWER);
const server = useTestServer({ features: [testAccounts], env: provider.settings() });
afterAll(() => provider.close());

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
  expect(JSON.stringify(stored.map(({ body }) => body))).not.toContain('4111 1');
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
