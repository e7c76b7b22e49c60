import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { FEATURES } from '../../../src/server/app.js';
import { enforceDeadlines } from '../../../src/server/oversight/queue/enforce-deadlines.js';
import { mailDailySummary } from '../../../src/server/oversight/reports/mail-daily-summary.js';
import { applyRetention } from '../../../src/server/retention/apply-retention.js';
import { startChatProvider } from '../../support/loopback/chat-provider.js';
import { startMailServer } from '../../support/loopback/mail-server.js';
import { AS_STREAM, addMember, addTeam, eventsIn, RISKY } from '../../support/review-team.js';
import { testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const HELD = 'promptly and squarely';
const ANSWER = `[EMAIL_1] must notify the supervisory authority ${HELD}, within 72 hours of becoming aware of the breach (GDPR Art. 33).`;
const provider = await startChatProvider(() => ANSWER);
const smtp = await startMailServer();
const server = useTestServer({
  features: [testAccounts],
  env: { ...provider.settings(), SMTP_URL: smtp.url, RATE_LIMIT_PER_MINUTE: '0' },
});
afterAll(() => Promise.all([provider.close(), smtp.close()]));

let expert;
beforeAll(async () => {
  expert = await addMember(server, ['expert_hitl']);
});

const expertItem = async (id) =>
  (await expert.get('/api/expert/hitl/pending')).body.reviews.find((item) => item.id === id);
const mailsTo = ({ email }) => smtp.mails.filter(({ to }) => to === email);
async function missDeadline(id, tier = 'enterprise') {
  await server.sql(`UPDATE held_answers SET ${tier}_deadline = now() - interval '2 hours' WHERE id = $1`, [id]);
  await enforceDeadlines(server.platform);
}

describe('held text', () => {
  test('is on no path that the asker can reach, even one who holds every role', async () => {
    const { tenantId, reviewer } = await addTeam(server);
    const roles = ['super_admin', 'expert_hitl', 'org_admin', 'enterprise_oversight', 'enterprise_user'];
    const asker = await addMember(server, roles, tenantId);
    const reply = await asker.askManager();
    const { conversationId, hitlQueueId: requestId, botMessage } = reply;
    expect(reply).toMatchObject({ requiresReview: true, priority: 'critical', citations: [], followUpQuestions: [] });
    expect(botMessage.humanReview.notificationClauses).toContainEqual({
      framework: 'gdpr',
      clause: 'Art. 33',
      label: 'GDPR Art. 33',
    });
    const [item] = (await reviewer.queue()).reviews;
    expect(item.proposedResponse).toContain(HELD);
    expect(JSON.stringify(item)).not.toContain('lena@');

    const seen = [
      reply,
      (await asker.ask(RISKY)).body,
      (await asker.post('/api/chat', { content: RISKY }, AS_STREAM)).body,
      (await asker.post('/api/enterprise/chat', { query: RISKY }, AS_STREAM)).body,
    ];
    expect(eventsIn(seen[3]).at(-1)).toMatchObject({ type: 'done', reply: { requiresReview: true } });
    provider.reply = () => 'Notify the supervisory authority within 72 hours (GDPR Art. 33).';
    seen.push(
      await asker.askManager('When must a GDPR breach be reported?', { conversationId }),
      provider.requests.at(-1),
    );
    provider.reply = () => ANSWER;

    async function readEverything() {
      const routes = FEATURES.flatMap((feature) => feature.routes ?? []).filter(({ method }) => method === 'GET');
      for (const { url } of routes) {
        const ids = url.includes(':') ? [tenantId, conversationId, requestId, botMessage.id] : [''];
        for (const id of ids) seen.push((await asker.get(url.replace(/:\w+/g, id))).body);
      }
      seen.push((await asker.get('/api/enterprise/hitl/records/export?format=json')).body);
    }
    await readEverything();
    expect((await asker.submit(requestId, 'approved')).status).toBe(403);
    await reviewer.submit(requestId, 'escalated');
    seen.push((await asker.get('/api/expert/hitl/pending')).body);
    await expert.post('/api/expert/hitl/complete', {
      requestId,
      decision: 'expert_rejected',
      reviewNotes: 'Call counsel.',
    });
    await readEverything();

    const everything = JSON.stringify([seen, server.logs, smtp.mails]);
    expect(everything).toContain('Call counsel.');
    expect(everything).not.toContain(HELD);
  });

  test('reaches the asker once approved, edited, with real values and its sources', async () => {
    const { asker, reviewer } = await addTeam(server);
    const reply = await asker.askManager();
    const editedResponse = 'Ask [EMAIL_1] to notify today.';
    await reviewer.post('/api/enterprise/hitl/review', {
      requestId: reply.hitlQueueId,
      decision: 'approved',
      editedResponse,
    });
    expect(await asker.lastMessage(reply)).toMatchObject({
      id: reply.botMessage.id,
      content: 'Ask lena@example.org to notify today.',
      citations: [{ clause: 'Art. 33' }],
      humanReview: { status: 'approved', tier: 'enterprise', edited: true },
    });
    expect(await asker.notified()).toEqual(['approved']);
  });

  test('keeps its own people when questions are asked at the same time', async () => {
    const { asker, reviewer } = await addTeam(server);
    const { id: conversationId } = (await asker.post('/api/conversations', { title: 'Both' })).body;
    const names = ['lena', 'omar'];
    const expected = provider.requests.length + 2;
    const bothSent = () => vi.waitUntil(() => provider.requests.length === expected, { timeout: 30_000 });
    provider.reply = () => bothSent().then(() => ANSWER);
    const replies = await Promise.all(
      names.map((name) => asker.askManager(RISKY.replace('lena', name), { conversationId })),
    );
    provider.reply = () => ANSWER;
    for (const { hitlQueueId } of replies) await reviewer.submit(hitlQueueId, 'approved');
    const { body: messages } = await asker.get(`/api/conversations/${conversationId}/messages`);
    const answers = replies.map(({ botMessage }) => messages.find(({ id }) => id === botMessage.id).content);
    expect(answers.map((answer) => answer.split('@')[0])).toEqual(names);

    await asker.askManager(RISKY, { conversationId });
    const [{ earlierTurns }] = (await reviewer.queue()).reviews;
    expect(earlierTurns.map(({ question }) => question.match(/EMAIL_\d/)[0]).sort()).toEqual(['EMAIL_1', 'EMAIL_2']);
  });
});

describe('reviewers', () => {
  test('of two who race, one wins and the other gets 409; a claim can be released, and expires', async () => {
    const { tenantId, asker, reviewer } = await addTeam(server);
    const both = [reviewer, await addMember(server, ['enterprise_oversight'], tenantId)];
    const { hitlQueueId: requestId } = await asker.askManager();
    const act = async (who, name) => (await who.post(`/api/enterprise/hitl/${name}`, { requestId })).status;

    const claims = await Promise.all(both.map((who) => act(who, 'assign')));
    expect(claims.toSorted()).toEqual([200, 409]);
    const [winner, loser] = claims[0] === 200 ? both : both.toReversed();
    expect((await loser.submit(requestId, 'approved')).status).toBe(409);
    expect([await act(loser, 'release'), await act(winner, 'release'), await act(loser, 'assign')]).toEqual([
      409, 200, 200,
    ]);
    await server.sql("UPDATE held_answers SET claimed_at = now() - interval '31 minutes' WHERE id = $1", [requestId]);

    expect((await winner.submit(requestId, 'rejected', { notes: ' ' })).status).toBe(400);
    const outsider = await addMember(server, ['enterprise_oversight']);
    expect((await outsider.submit(requestId, 'approved')).status).toBe(404);
    const decisions = await Promise.all(both.map((who) => who.submit(requestId, 'rejected', { notes: 'No.' })));
    expect(decisions.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('someone alone may decide their own question; with no reviewer it goes to the experts', async () => {
    const alone = await addMember(server, ['enterprise_oversight']);
    expect((await alone.submit((await alone.askManager()).hitlQueueId, 'approved')).status).toBe(200);
    await (await addMember(server, ['org_admin'], alone.tenantId)).setRules({ expertAccess: true });
    const { botMessage, hitlQueueId } = await alone.askManager();
    expect(botMessage.humanReview.tier).toBe('expert');
    expect(await expertItem(hitlQueueId)).toMatchObject({ escalationCause: 'no_reviewer' });
  });

  test('a record outlives its conversation, and is exported in the language asked for', async () => {
    const { tenantId, asker, reviewer, admin } = await addTeam(server);
    const { conversationId } = await asker.askManager('Is ivo@example.org personal data under GDPR?');
    const finalAnswer = ANSWER.replace('EMAIL_1', 'EMAIL_2');
    provider.reply = () => finalAnswer;
    const { hitlQueueId: requestId } = await asker.askManager(RISKY, { conversationId });
    provider.reply = () => ANSWER;
    await reviewer.submit(requestId, 'approved', { notes: '=Checked' });
    await admin.setRules({ retentionDays: 1 });
    await server.sql("UPDATE conversations SET updated_at = now() - interval '2 days' WHERE tenant_id = $1", [
      tenantId,
    ]);
    await applyRetention(server.platform);
    expect((await asker.get('/api/conversations')).body).toEqual([]);

    const exported = (format, language = 'en') =>
      admin.get(`/api/enterprise/hitl/records/export?format=${format}&requestId=${requestId}`, {
        headers: { 'accept-language': language },
      });
    const [record] = (await exported('json')).body.records;
    expect(record).toMatchObject({ decision: 'approved', finalAnswer, reason: '=Checked' });
    expect(record.reviewer).toContain(reviewer.email);
    expect((await exported('html')).body).toContain(HELD);
    const german = (await exported('html', 'de')).body;
    for (const words of [/Entscheidung vom \d+\. \p{L}+ \d{4}/u, /Freigegeben/, /laufender Vorfall/, />0,\d+</]) {
      expect(german).toMatch(words);
    }
    const arabic = Object.values(unzipSync((await exported('xlsx', 'ar')).bytes)).map((part) => strFromU8(part));
    for (const words of ['سجلات القرارات', 'معتمدة', 'rightToLeft="1"', record.decidedAt]) {
      expect(arabic.join()).toContain(words);
    }
  });
});

describe('deadlines and experts', () => {
  test('a missed deadline escalates, never approves, and shows in governance', async () => {
    const { tenantId, asker, reviewer, admin } = await addTeam(server);
    const reply = await asker.askManager();
    const requestId = reply.hitlQueueId;
    const flag = () => expert.post('/api/expert/governance/flag-sla-breach', { requestId });
    expect(await expertItem(requestId)).toBeUndefined();
    expect((await expert.post('/api/expert/hitl/assign', { requestId })).status).toBe(404);
    expect((await flag()).status).toBe(409);

    await missDeadline(requestId);
    expect(await expertItem(requestId)).toMatchObject({ escalationCause: 'deadline', isEnterpriseSlaBreached: true });
    const views = await server.sql(
      "SELECT details FROM audit_entries WHERE action = 'hold.viewed' AND tenant_id = $1",
      [tenantId],
    );
    expect(views).toEqual([{ details: { expertId: expert.id } }]);
    expect((await reviewer.submit(requestId, 'approved')).status).toBe(409);
    await missDeadline(requestId, 'expert');
    await enforceDeadlines(server.platform);
    expect((await asker.lastMessage(reply)).humanReview).toMatchObject({ status: 'held', tier: 'expert' });

    const { overdueReviews } = (await expert.get('/api/expert/governance/overdue')).body;
    expect(overdueReviews).toMatchObject([{ requestId, organizationName: 'Example Ltd', hoursOverdue: 2 }]);
    await flag();
    await expert.post('/api/expert/governance/add-note', {
      organizationId: tenantId,
      expertReviewNote: 'Add a deputy.',
    });
    expect(await admin.notified()).toEqual([
      'expert_note',
      'breach_flagged',
      'expert_deadline_missed',
      'deadline_missed',
    ]);
    const standing = async () => (await expert.get(`/api/expert/governance/organization/${tenantId}`)).body;
    expect(await standing()).toMatchObject({
      complianceStatus: 'non_compliant',
      complianceScore: 0,
      notes: [{ note: 'Add a deputy.' }],
    });

    await expert.post('/api/expert/hitl/complete', { requestId, decision: 'expert_approved', qualityScore: 8 });
    expect((await asker.lastMessage(reply)).content).toContain(HELD);
    expect(await standing()).toMatchObject({
      complianceStatus: 'compliant',
      complianceScore: 100,
      meanQualityScore: 8,
    });
  });

  test('with experts off, they see counts only and the answer stays with its reviewers', async () => {
    const { tenantId, asker, reviewer, admin } = await addTeam(server);
    const { hitlQueueId: requestId } = await asker.askManager();
    await reviewer.submit(requestId, 'escalated', { notes: 'Unsure.' });
    expect(await expertItem(requestId)).toMatchObject({ enterpriseReviewNotes: 'Unsure.' });
    await admin.setRules({ expertAccess: false });
    await missDeadline(requestId);
    expect(await expertItem(requestId)).toBeUndefined();
    expect((await expert.post('/api/expert/hitl/complete', { requestId, decision: 'expert_approved' })).status).toBe(
      404,
    );
    expect((await reviewer.submit(requestId, 'escalated')).status).toBe(409);
    expect(await reviewer.queue()).toMatchObject({ canEscalate: false, reviews: [{ isEnterpriseSlaBreached: true }] });
    expect(await admin.notified()).toEqual(['deadline_missed']);
    const { organizations } = (await expert.get('/api/expert/governance/organizations')).body;
    expect(organizations.find(({ organizationId }) => organizationId === tenantId)).toMatchObject({
      expertAccess: false,
      overdueReviews: 1,
    });
  });

  test("mail follows each reader's switches and language, and the bell can be marked as read", async () => {
    const { tenantId, asker, reviewer } = await addTeam(server);
    const quiet = await addMember(server, ['enterprise_oversight'], tenantId);
    const setSwitches = ({ id }, switches) =>
      server.sql('UPDATE members SET notifications = $2::text::jsonb WHERE id = $1', [id, JSON.stringify(switches)]);
    await setSwitches(quiet, { reviewAlerts: false });
    const french = await addMember(server, ['enterprise_oversight'], tenantId);
    const arabic = await addMember(server, ['expert_hitl']);
    await server.sql("UPDATE members SET language = 'fr' WHERE id = $1", [french.id]);
    await server.sql("UPDATE members SET language = 'ar' WHERE id = $1", [arabic.id]);
    // The earlier tests' mails would be sent first.
    await server.sql("DELETE FROM pgboss.job WHERE name = 'mail-notification' AND state = 'created'");
    const { hitlQueueId } = await asker.askManager();
    await vi.waitFor(() => expect(mailsTo(reviewer)[0].text).toContain(hitlQueueId), { timeout: 30_000 });
    await vi.waitFor(() => expect(mailsTo(french)[0].text).toContain('priorité critique'), { timeout: 30_000 });
    expect(mailsTo(reviewer)[0].text).toContain('critical priority');
    for (const reader of [expert, arabic]) await setSwitches(reader, { dailySummary: true });
    await mailDailySummary(server.platform);
    expect(mailsTo(expert).at(-1).text).toContain('Example Ltd: 1 pending review, 0 overdue');
    expect(mailsTo(arabic).at(-1).text).toContain('Example Ltd: مراجعة واحدة معلّقة، لا مراجعات متأخرة');
    expect([...mailsTo(quiet), ...mailsTo(asker)]).toEqual([]);

    const { unread, notifications } = (await quiet.get('/api/notifications')).body;
    await quiet.post('/api/notifications/read', { until: notifications[0].createdAt });
    expect([unread, (await quiet.get('/api/notifications')).body.unread]).toEqual([1, 0]);
  });
});

test('a queue comes in pages by urgency, and counts all that waits', async () => {
  const { asker, reviewer, tenantId } = await addTeam(server);
  const ids = [];
  for (const priority of ['low', 'critical', 'low']) {
    ids.push((await asker.askManager()).hitlQueueId);
    await server.sql('UPDATE held_answers SET priority = $1 WHERE id = $2', [priority, ids.at(-1)]);
  }
  // Marked as reported, or the job that enforces deadlines might pass it on meanwhile.
  await server.sql('UPDATE held_answers SET enterprise_deadline = created_at, alerted_at = now() WHERE id = $1', [
    ids[0],
  ]);
  const page = async (query) => (await reviewer.get(`/api/enterprise/hitl/pending/${tenantId}?${query}`)).body;
  const counts = { critical: 1, high: 0, medium: 0, low: 2, overdue: 1 };

  expect(await page('limit=2')).toMatchObject({ reviews: [{ id: ids[1] }, { id: ids[0] }], more: true, counts });
  expect(await page('limit=2&offset=2')).toMatchObject({ reviews: [{ id: ids[2] }], more: false, counts });
  expect(await page('priority=low')).toMatchObject({ reviews: [{ id: ids[0] }, { id: ids[2] }], counts });
});
