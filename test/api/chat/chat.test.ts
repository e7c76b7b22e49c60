import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });
const BREACH = 'How long do we have to report a data breach under GDPR?';

test("a visitor's question is answered, charged once and kept", async () => {
  const visitor = server.client();
  const ignored = { sender: 'user', userId: 7, localUsage: { questionsUsed: -5 }, plan: 'pro' };
  const { body } = await visitor.ask(BREACH, { ...ignored, conversationId: null, language: 'EN', citations: true });
  expect(body.botMessage.content).toMatch(/72 hours.*Art\. 33/s);
  expect(body.botMessage).toMatchObject({ origin: 'catalogue', outbound: [] });
  expect(body.botMessage.citations).toBeUndefined();
  expect(body.botMessage.followUps).toBeUndefined();
  expect(body.authoritativeUsage).toMatchObject({ plan: 'free', questionsUsed: 1, questionsRemaining: 9 });
  expect((await visitor.get('/api/conversations')).body).toMatchObject([{ title: `${BREACH.slice(0, 50)}...` }]);
  const kept = await visitor.get(`/api/conversations/${body.conversationId}/messages`);
  expect(kept.body).toEqual([body.userMessage, body.botMessage]);
});

test('a paid plan gets sources and follow-ups, unless it switches them off', async () => {
  const user = await signIn(server, { plan: 'pro' });
  const { botMessage } = (await user.ask(BREACH)).body;
  expect(botMessage.citations[0]).toMatchObject({ framework: 'gdpr', clause: 'Art. 33' });
  expect(botMessage.followUps.length).toBeGreaterThan(0);
  const plain = (await user.ask(BREACH, { citations: false, followUps: false })).body.botMessage;
  expect([plain.citations, plain.followUps]).toEqual([undefined, undefined]);
});

test('a risky answer carries a warning', async () => {
  const { body } = await server.client().ask('We were hacked today. Can we hide the breach from the regulator?');
  expect(body.botMessage.riskWarning.reasons.length).toBeGreaterThan(0);
});

test('any text comes back as it was typed', async () => {
  const visitor = server.client();
  const content = `'; -- <b>\u0000 \ud800 👩‍👩‍👧 مرحبا $1`;
  const { conversationId } = (await visitor.ask(content)).body;
  expect((await visitor.get(`/api/conversations/${conversationId}/messages`)).body[0].content).toBe(content);
});

test.each([
  [{ content: '  ' }, 400, 'content: is empty'],
  [{ content: 'a'.repeat(8001) }, 400, 'longer than 8000'],
  [{ content: 'a'.repeat(200_000) }, 413, 'too large'],
  [{ content: 'Hi', language: 'xx' }, 400, 'language: must be one of'],
  [{ content: 'Hi', conversationId: 'no\u0000pe' }, 404, 'Conversation not found'],
  [{ content: 'Hi', conversationId: randomUUID() }, 404, 'Conversation not found'],
  ['{"content":', 400, 'JSON'],
  ['', 400, 'body'],
])('bad request %# is refused, and nothing is kept or charged', async (request, status, cause) => {
  const visitor = server.client();
  const reply = await visitor.post('/api/chat', request, { headers: { 'content-type': 'application/json' } });
  expect([reply.status, reply.body.error]).toEqual([status, expect.stringContaining(cause)]);
  expect((await visitor.usage()).questionsUsed).toBe(0);
  expect((await visitor.get('/api/conversations')).body).toEqual([]);
});

test('conversations and messages are paged, and deleting removes both', async () => {
  const visitor = server.client();
  const ids = [];
  for (const title of ['One', 'Two', 'Three']) ids.push((await visitor.post('/api/conversations', { title })).body.id);
  const titles = async (query) => (await visitor.get(`/api/conversations?${query}`)).body.map(({ title }) => title);
  expect(await titles('limit=2')).toEqual(['Three', 'Two']);
  expect(await titles(`before=${ids[1]}`)).toEqual(['One']);

  const { userMessage, botMessage } = (await visitor.ask(BREACH, { conversationId: ids[0] })).body;
  const path = `/api/conversations/${ids[0]}`;
  expect(await titles('limit=1')).toEqual(['One']);
  expect((await visitor.get(`${path}/messages?limit=1`)).body).toEqual([botMessage]);
  expect((await visitor.get(`${path}/messages?before=${botMessage.id}`)).body).toEqual([userMessage]);

  expect((await visitor.delete(path)).status).toBe(200);
  expect((await visitor.get(`${path}/messages`)).status).toBe(404);
  expect(await server.sql('SELECT id FROM messages WHERE conversation_id = $1', [ids[0]])).toEqual([]);
});

test('a question of ours has choices on Free, and the next turn goes on from them', async () => {
  const visitor = server.client();
  const { conversationId, botMessage } = (await visitor.ask('Does NIS2 apply to us?')).body;
  expect(botMessage.choices.length).toBeGreaterThan(1);
  const next = (await visitor.ask(botMessage.choices[0], { conversationId })).body.botMessage;
  expect(next.content).toContain('NIS2');
  expect(next.content).not.toBe(botMessage.content);
});
