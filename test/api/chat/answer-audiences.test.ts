import { afterAll, expect, test } from 'vitest';
import { renderFor } from '../../../src/engine/answer/parts.js';
import { partsOf } from '../../../src/server/chat/present-message.js';
import { uploadSource } from '../../support/inputs/sample-source.js';
import { startChatProvider } from '../../support/loopback/chat-provider.js';
import { addMember, addTeam, RISKY } from '../../support/review-team.js';
import { testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const BREACH = 'How long do we have to report a data breach under GDPR?';
const provider = await startChatProvider(() => 'Notify the supervisory authority within 72 hours (GDPR Art. 33).');
const server = useTestServer({ env: provider.settings(), features: [testAccounts] });
afterAll(() => provider.close());

test('an imported text is quoted to the asker and a reviewer, and never to a provider or an expert', async () => {
  const { asker, reviewer, admin } = await addTeam(server);
  await uploadSource(admin);
  await admin.setRules({ ...(await admin.get('/api/enterprise/rules')).body, expertAccess: true });
  const { conversationId, response } = await asker.askManager('How often must the lighthouse lamp be inspected?');
  expect(response).toContain('every 9 days');

  expect((await asker.askManager(BREACH, { conversationId })).botMessage.origin).toBe('model');
  const { hitlQueueId: requestId } = await asker.askManager(RISKY, { conversationId });
  expect(provider.requests.at(-1).body.messages.at(-2).content).toContain('within 72 hours');
  expect(provider.requests.map(({ raw }) => raw).join()).not.toMatch(/lighthouse|9 days/);

  expect((await reviewer.queue()).reviews[0].earlierTurns[0].answer).toContain('every 9 days');
  const expert = await addMember(server, ['expert_hitl']);
  expect((await reviewer.post('/api/enterprise/hitl/escalate', { requestId, notes: 'Unsure' })).status).toBe(200);
  const seen = (await expert.get('/api/expert/hitl/pending')).bytes.toString();
  expect(seen).toContain('within 72 hours');
  expect(seen).not.toContain('9 days');
});

test("a review's quotations stay out of later prompts", async () => {
  const visitor = server.client();
  const policy = 'Password policy\n\nPasswords must have at least 14 characters and differ from the Zanzibar list.';
  const { conversationId } = (await visitor.review(policy)).body;
  const about = await visitor.ask('What does my document say about A.5.17?', { conversationId });
  expect(about.body.botMessage.content).toContain('Zanzibar');
  expect((await visitor.ask(BREACH, { conversationId })).body.botMessage.origin).toBe('model');
  expect(provider.requests.at(-1).raw).not.toContain('14 characters');
});

test('a held notice shows the prompt only once the answer is approved', async () => {
  const { asker, reviewer } = await addTeam(server);
  const held = await asker.askManager();
  for (const shown of [held, await asker.lastMessage(held)]) expect(JSON.stringify(shown)).not.toContain('<sources>');
  expect(held.botMessage.outbound).toMatchObject([{ service: 'chat-model' }]);
  await reviewer.submit(held.hitlQueueId, 'approved');
  expect((await asker.lastMessage(held)).outbound[0].text).toContain('<sources>');
});

test.each([
  [{ shown: { content: 'Quoted', origin: 'catalogue' } }, ''],
  [{ shown: { content: 'Written\n\nQuoted', origin: 'model' }, unquoted: 'Written' }, 'Written'],
  [{ shown: { content: 'Edited', origin: 'model', humanReview: { status: 'approved', edited: true } } }, ''],
])('of a message that 0.1.0 stored, outsiders get only what the model wrote: %j', (body, given) => {
  for (const audience of ['provider', 'expert']) expect(renderFor(audience, partsOf(body))).toBe(given);
});
