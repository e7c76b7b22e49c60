import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { startChatProvider } from '../support/loopback/chat-provider.js';
import { AS_STREAM, addTeam, RISKY } from '../support/review-team.js';
import { testAccounts } from '../support/test-accounts.js';
import { useTestServer } from '../support/test-server.js';

const ANSWER = 'Notify the supervisory authority within 72 hours (GDPR Art. 33).';
const ASKED = { content: 'How long do we have to report a data breach under GDPR?' };
const KEYED = { headers: { 'idempotency-key': 'one' } };
const provider = await startChatProvider(() => ANSWER);
const server = useTestServer({ env: provider.settings(), features: [testAccounts] });
afterAll(() => provider.close());
beforeEach(() => {
  provider.reply = () => ANSWER;
  provider.requests.length = 0;
});

async function storedBy(client) {
  const conversations = (await client.get('/api/conversations')).body;
  return Promise.all(conversations.map(async ({ id }) => (await client.get(`/api/conversations/${id}/messages`)).body));
}

/** A visitor who asked, and stopped while the model wrote. */
async function stopped() {
  const visitor = server.client();
  // A visitor's cookie comes with a reply, and the stopped request gets none to its end.
  const { id } = (await visitor.post('/api/conversations', { title: 'First' })).body;
  await visitor.delete(`/api/conversations/${id}`);
  const stop = new AbortController();
  provider.reply = () => {
    stop.abort();
    return { hang: true };
  };
  const options = { headers: { ...AS_STREAM.headers, ...KEYED.headers }, signal: stop.signal };
  await expect(visitor.post('/api/chat', ASKED, options)).rejects.toThrow();
  await vi.waitUntil(async () => (await visitor.usage()).questionsUsed === 0, 20_000);
  provider.reply = () => ANSWER;
  return visitor;
}

test('a question that is sent again after a stop, and after a lost reply, is stored and charged once', async () => {
  const visitor = await stopped();
  const answered = (await visitor.post('/api/chat', ASKED, KEYED)).body;
  expect((await visitor.post('/api/chat', ASKED, KEYED)).body).toEqual(answered);
  expect(answered.authoritativeUsage.questionsUsed).toBe(1);
  expect(await storedBy(visitor)).toMatchObject([[{ sender: 'user' }, { sender: 'bot' }]]);
  expect(provider.requests).toHaveLength(2);
  expect((await visitor.post('/api/chat', { content: 'Another question' }, KEYED)).status).toBe(409);
  expect((await visitor.post('/api/chat', ASKED, { headers: { 'idempotency-key': 'k'.repeat(256) } })).status).toBe(
    400,
  );
});

test('an interrupted question is answered in place, once', async () => {
  const visitor = await stopped();
  const [[{ id: retryOf }]] = await storedBy(visitor);
  expect((await visitor.post('/api/chat', { content: 'Another question', retryOf })).status).toBe(409);
  expect((await visitor.post('/api/chat', { ...ASKED, retryOf })).body.userMessage.id).toBe(retryOf);
  expect((await visitor.post('/api/chat', { ...ASKED, retryOf })).status).toBe(409);
  expect(await storedBy(visitor)).toMatchObject([[{ sender: 'user' }, { sender: 'bot' }]]);
  expect((await visitor.usage()).questionsUsed).toBe(1);
});

test("two sendings at once make one hold, and a colleague's key is their own", async () => {
  const { asker, reviewer } = await addTeam(server);
  provider.reply = () => vi.waitUntil(() => provider.requests.length >= 2, 20_000).then(() => ANSWER);
  const send = async (member) => (await member.post('/api/enterprise/chat', { query: RISKY }, KEYED)).body;
  const [first, second] = await Promise.all([send(asker), send(asker)]);
  expect(first.requiresReview).toBe(true);
  expect(second).toMatchObject({ hitlQueueId: first.hitlQueueId, riskAssessment: first.riskAssessment });
  expect((await reviewer.queue()).reviews).toHaveLength(1);
  expect((await asker.usage()).questionsUsed).toBe(1);
  expect((await send(reviewer)).conversationId).not.toBe(first.conversationId);
});

test('a repeated review or new conversation is made once, and a deleted one is not brought back', async () => {
  const visitor = server.client(KEYED);
  const review = async () => (await visitor.review('Backups are taken daily and tested every month.')).body;
  const first = await review();
  expect(await review()).toEqual(first);
  expect((await visitor.usage()).documentReviewsUsed).toBe(1);
  await visitor.delete(`/api/conversations/${first.conversationId}`);
  expect((await review()).conversationId).not.toBe(first.conversationId);

  const other = server.client(KEYED);
  const start = async () => (await other.post('/api/conversations', { title: 'Plans' })).body;
  expect(await start()).toEqual(await start());
});
