import { afterAll, expect, test } from 'vitest';
import { startChatProvider } from '../../support/loopback/chat-provider.js';
import { useTestServer } from '../../support/test-server.js';

const ANSWER = 'Notify the supervisory authority within 72 hours of becoming aware of the breach (GDPR Art. 33).';
const provider = await startChatProvider(() => ANSWER);
const server = useTestServer({ env: provider.settings() });
afterAll(() => provider.close());

test('a provider gets the earlier turns with placeholders only, and the asker sees what left', async () => {
  const visitor = server.client();
  const first = await visitor.ask('When must lena@example.org report a data breach under GDPR?');
  const { conversationId } = first.body;
  const second = await visitor.ask('Must omar@example.org report a GDPR breach too?', { conversationId });
  const sent = provider.requests.at(-1).raw;
  expect(sent).toMatch(/When must \[EMAIL_1\]/);
  expect(sent).toMatch(/Must \[EMAIL_2\]/);
  expect(provider.requests.map(({ raw }) => raw).join()).not.toContain('example.org');
  expect(second.body.botMessage.outbound).toEqual([
    { service: 'chat-model', text: expect.stringContaining('[EMAIL_2]') },
  ]);
  expect((await visitor.get('/api/status')).body.provider).toBe('compatible');
});

test('an answer whose conversation is deleted meanwhile is refunded', async () => {
  const visitor = server.client();
  const { id } = (await visitor.post('/api/conversations', { title: 'Brief' })).body;
  provider.reply = () => visitor.delete(`/api/conversations/${id}`).then(() => ANSWER);
  expect((await visitor.ask('When must a GDPR breach be reported?', { conversationId: id })).status).toBe(404);
  expect((await visitor.usage()).questionsUsed).toBe(0);
});
