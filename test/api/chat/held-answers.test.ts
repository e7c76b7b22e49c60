import { describe, expect, test } from 'vitest';
import { pointsAtPerson } from '../../../src/engine/privacy/points-at-person.js';
import { enforceDeadlines } from '../../../src/server/oversight/queue/enforce-deadlines.js';
import { addMember, addTeam } from '../../support/review-team.js';
import { testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer({ features: [testAccounts], env: { RATE_LIMIT_PER_MINUTE: '0' } });
const GENERAL = 'When must a data breach be reported under GDPR?';
const expertItem = async (expert, id) =>
  (await expert.get('/api/expert/hitl/pending')).body.reviews.find((item) => item.id === id);
const dashboardOf = async (member) => (await member.get(`/api/enterprise/dashboard/${member.tenantId}`)).body;

test('an answer that is approved as it stands has its fit, and an edited one none', async () => {
  const { asker, reviewer } = await addTeam(server);
  const [first, second] = [await asker.askManager(), await asker.askManager()];
  expect(first.botMessage).not.toHaveProperty('fit');
  await reviewer.submit(first.hitlQueueId, 'approved');
  await reviewer.submit(second.hitlQueueId, 'approved', { editedResponse: 'Call our counsel now.' });
  expect([(await asker.lastMessage(first)).fit, (await asker.lastMessage(second)).fit]).toEqual(['nearest', undefined]);
});

test("a live incident's deadlines are in the holding notice", async () => {
  const { botMessage } = await (await addTeam(server)).asker.askManager();
  expect(botMessage.humanReview).toMatchObject({
    status: 'held',
    deadlines: expect.stringContaining('72 hours'),
  });
  expect(botMessage.content).toMatch(/waiting for a human reviewer.*72 hours/s);
});

describe('saved answers', () => {
  test.each([
    ['en', 'Can I dismiss him?', 'What does Annex I of the AI Act list?'],
    ['de', 'Dürfen wir ihn entlassen?', 'Wann muss eine Datenpanne gemeldet werden?'],
    ['es', '¿Podemos despedirlo?', '¿Cuál es el plazo para notificar una brecha?'],
    ['fr', 'Peut-on le licencier ?', 'Quand faut-il notifier une violation ?'],
    ['pt', 'Podemos demiti-lo?', 'Qual é o prazo para notificar uma violação?'],
    ['zh', '可以解雇他吗？', '我们还有其他通知义务吗？'],
    ['ar', 'هل يمكننا فصله؟', 'ما هي مهلة الإبلاغ عن خرق البيانات؟'],
  ])('tell a question about someone from a general one in %s', (language, personal, general) => {
    expect([personal, general].map((text) => pointsAtPerson(text, language))).toEqual([true, false]);
  });

  test('are only for opening questions about nobody, and expire', async () => {
    const { tenantId, asker, reviewer, admin } = await addTeam(server);
    await admin.setRules({ holdThreshold: 0 });
    const save = ({ hitlQueueId }) =>
      reviewer.submit(hitlQueueId, 'approved', { editedResponse: 'Within 72 hours.', saveAnswer: true });
    const first = await asker.askManager(GENERAL);
    const followUp = () => asker.askManager(GENERAL, { conversationId: first.conversationId });
    expect((await save(first)).status).toBe(200);
    const personal = [
      await asker.askManager('Can I dismiss him?'),
      await asker.askManager('Podemos demiti-lo amanhã?'),
    ];
    for (const reply of [...personal, await asker.askManager(), await followUp()]) {
      expect((await save(reply)).status).toBe(400);
    }
    expect((await reviewer.queue()).reviews.map(({ reusable }) => reusable)).toEqual([false, false, false, false]);

    const status = async (who = asker) => (await who.askManager(GENERAL.toLowerCase())).botMessage.humanReview?.status;
    const setSaved = (saved) => admin.post('/api/enterprise/hitl/saved', { requestId: first.hitlQueueId, saved });
    expect(await status()).toBe('saved');
    expect(await status(await addMember(server, ['enterprise_user']))).not.toBe('saved');
    // Release 0.1.0 stored no expiry.
    for (const until of [new Date(0), null]) {
      await server.sql('UPDATE held_answers SET saved_until = $2 WHERE tenant_id = $1', [tenantId, until]);
      expect(await status()).toBe('held');
    }
    await setSaved(true);
    expect(await status()).toBe('saved');
    await setSaved(false);
    expect(await status()).toBe('held');
  });
});

describe('escalation', () => {
  test('nothing goes to experts while there is none', async () => {
    const { asker, reviewer, admin } = await addTeam(server);
    const reply = await asker.askManager();
    expect((await reviewer.submit(reply.hitlQueueId, 'escalated')).status).toBe(409);
    await server.sql('UPDATE held_answers SET enterprise_deadline = now() WHERE id = $1', [reply.hitlQueueId]);
    await enforceDeadlines(server.platform);
    expect(await reviewer.queue()).toMatchObject({ canEscalate: false, reviews: [{ id: reply.hitlQueueId }] });
    await server.sql('DELETE FROM members WHERE id = $1', [reviewer.id]);
    expect((await asker.askManager()).botMessage.humanReview.tier).toBe('enterprise');
    expect(await admin.notified()).toContain('unattended');
  });

  test('a new organisation is asked first, and a reviewer appointed later gets what went for want of one', async () => {
    const expert = await addMember(server, ['expert_hitl']);
    const admin = await addMember(server, ['org_admin', 'enterprise_user']);
    await admin.setRules({ holdThreshold: 0.4 });
    expect((await dashboardOf(admin)).askAboutExperts).toBe(true);
    expect((await admin.askManager()).botMessage.humanReview.tier).toBe('enterprise');
    await admin.setRules({ expertAccess: true });
    await admin.setRules({ holdThreshold: 0.5 });
    expect((await dashboardOf(admin)).askAboutExperts).toBe(false);
    const { hitlQueueId } = await admin.askManager();
    expect(await expertItem(expert, hitlQueueId)).toBeDefined();
    const reviewer = await addMember(server, ['enterprise_oversight'], admin.tenantId);
    expect((await reviewer.queue()).reviews.map(({ id }) => id)).toContain(hitlQueueId);
    expect(await expertItem(expert, hitlQueueId)).toBeUndefined();
  });

  test('the edit and notes go along masked, a stale form gets 409, and the asker gets the edit', async () => {
    const expert = await addMember(server, ['expert_hitl']);
    const { asker, reviewer } = await addTeam(server);
    const reply = await asker.askManager();
    const requestId = reply.hitlQueueId;
    await reviewer.submit(requestId, 'escalated', {
      editedResponse: 'Ask [EMAIL_1] to call Maria Schneider at omar@example.org.',
      notes: 'I spoke to Peter Walsh about [EMAIL_1].',
    });
    const item = await expertItem(expert, requestId);
    expect(item.proposedResponse).toBe('Ask [EMAIL_1] to call [PERSON_1] at [EMAIL_2].');
    expect(item.enterpriseReviewNotes).toBe('I spoke to [PERSON_2] about [EMAIL_1].');
    const approve = (revision) =>
      expert.post('/api/expert/hitl/complete', { requestId, decision: 'expert_approved', revision });
    expect(await approve(item.revision - 1)).toMatchObject({ status: 409, body: { current: { revision: 1 } } });
    await approve(item.revision);
    expect((await asker.lastMessage(reply)).content).toBe(
      'Ask lena@example.org to call Maria Schneider at omar@example.org.',
    );
  });
});

test("a demoted or removed reviewer's claim ends, and a rejection shows as one", async () => {
  const { tenantId, asker, reviewer } = await addTeam(server);
  const { hitlQueueId: requestId } = await asker.askManager();
  for (const change of ["UPDATE members SET roles = '{enterprise_user}'", 'DELETE FROM members']) {
    const leaver = await addMember(server, ['enterprise_oversight'], tenantId);
    expect((await leaver.post('/api/enterprise/hitl/assign', { requestId })).status).toBe(200);
    await server.sql(`${change} WHERE id = $1`, [leaver.id]);
    expect((await reviewer.queue()).reviews).toMatchObject([{ status: 'pending', assignedReviewerId: null }]);
  }
  await reviewer.submit(requestId, 'rejected', { notes: 'Call counsel.' });
  expect((await dashboardOf(asker)).recentActivity).toMatchObject([{ status: 'rejected' }]);
});
