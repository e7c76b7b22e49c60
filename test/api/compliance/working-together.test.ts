import { beforeAll, expect, test } from 'vitest';
import { createApiKey } from '../../../src/server/accounts/api-keys/manage-api-keys.js';
import { enforceDeadlines } from '../../../src/server/oversight/queue/enforce-deadlines.js';
import { PASSWORD_POLICY } from '../../support/inputs/sample-policies.js';
import { assess, formWith, processed, upload } from '../../support/library-client.js';
import { addMember, addTeam } from '../../support/review-team.js';
import { testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });

const enlist = (roles, tenantId = undefined) => addMember(server, roles, tenantId);

let ana;
let ben;
let reviewer;
let assessment;
beforeAll(async () => {
  ana = await enlist(['enterprise_user']);
  ben = await enlist(['enterprise_user'], ana.tenantId);
  reviewer = await enlist(['enterprise_oversight'], ana.tenantId);
  await upload(ana, 'passwords.txt', PASSWORD_POLICY);
  assessment = await assess(ana, 'iso-27001');
});

const addTask = async (fields = {}) =>
  (await ana.post('/api/tasks', { assessmentId: assessment.id, clause: 'A.5.1', dueDate: '2999-01-01', ...fields }))
    .body;

test("nobody takes over a colleague's document, by any route, and a key has no steward's rights", async () => {
  const { id } = (await upload(ana, 'visitors.txt', 'Visitors sign in.')).body.document;
  const url = `/api/library/documents/${id}`;
  const scope = { tenantId: ana.tenantId, actor: { kind: 'user', id: reviewer.id }, roles: ['enterprise_oversight'] };
  const { key } = await createApiKey(server.platform, scope, { name: 'Sync', scope: 'write' });
  const byKey = server.client({ headers: { authorization: `Bearer ${key}` } });
  const attempts = [
    await ben.send('PATCH', url, { ownerId: ben.id }),
    await ben.post(`${url}/versions`, formWith('Anyone may enter.', 'new.txt', { ownerId: ben.id })),
    await upload(ben, 'visitors.txt', 'Anyone may enter.', { ownerId: ben.id, sameName: 'new_version' }),
    await ben.delete(url),
    await byKey.send('PATCH', url, { ownerId: reviewer.id }),
    await byKey.delete(url),
  ];
  expect(attempts.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 403]);
  expect((await ben.send('PATCH', url, { reviewDate: '2999-01-01' })).body).toMatchObject({
    owner: { id: ana.id },
    versions: [{ number: 1 }],
    canTransfer: false,
  });
  expect((await reviewer.send('PATCH', url, { ownerId: ben.id })).body.owner.id).toBe(ben.id);

  // A promotion locks the member out until they have a second factor, and so their key too.
  expect((await byKey.get('/api/tasks')).status).toBe(200);
  await server.sql("UPDATE members SET roles = '{org_admin,enterprise_oversight}' WHERE id = $1", [reviewer.id]);
  expect((await byKey.get('/api/tasks')).body.code).toBe('two_factor_required');
});

test('a file named like a document is stored only once its sender has said what it is', async () => {
  const first = (await upload(ana, 'Policy.txt', 'Doors are locked.')).body.document;
  for (const sender of [ana, ben]) {
    expect(await upload(sender, 'policy.TXT', 'Leave is booked ahead.')).toMatchObject({
      status: 409,
      body: { code: 'name_taken', current: { id: first.id, owner: { id: ana.id }, versions: [{ number: 1 }] } },
    });
  }
  const second = (await upload(ben, 'Policy.txt', 'Leave is booked ahead.', { sameName: 'keep_both' })).body;
  expect(second).toMatchObject({ outcome: 'added', document: { name: 'Policy (2).txt', owner: { id: ben.id } } });
  await ben.post(`/api/library/documents/${second.document.id}/versions`, formWith('Leave is free.', 'Policy.txt'));
  await upload(ben, 'Policy.txt', 'Doors and windows are locked.', { sameName: 'new_version' });
  const named = (await processed(ana)).filter(({ name }) => name.startsWith('Policy'));
  expect(named.map(({ name, owner, versions }) => [name, owner.id, versions.length])).toEqual([
    ['Policy (2).txt', ben.id, 2],
    ['Policy.txt', ana.id, 2],
  ]);
});

test("a task or a document saved from an earlier form is refused, and the reply shows the colleague's", async () => {
  const task = await addTask();
  const [document] = await processed(ana);
  for (const [url, revision, theirs, mine] of [
    [`/api/tasks/${task.id}`, task.revision, { dueDate: '2998-05-05' }, { note: 'Mine', dueDate: task.dueDate }],
    [`/api/library/documents/${document.id}`, document.revision, { reviewDate: '2998-05-05' }, { reviewDate: null }],
  ]) {
    expect((await ben.send('PATCH', url, { ...theirs, revision })).status).toBe(200);
    const { status, body } = await ana.send('PATCH', url, { ...mine, revision });
    expect([status, body.code]).toEqual([409, 'changed_meanwhile']);
    expect(body.current).toMatchObject({ ...theirs, changedBy: { id: ben.id } });
    expect((await ana.send('PATCH', url, { ...mine, revision: body.current.revision })).body).toMatchObject(mine);
  }
});

test("a colleague's decision is replaced or withdrawn only by someone who has seen it", async () => {
  const url = `/api/assessments/${assessment.id}/decision`;
  const theirs = { clause: 'A.7.1', kind: 'not_applicable', reason: 'See Password POL-017' };
  const mine = { clause: 'A.7.1', kind: 'override', verdict: 'met', reason: 'Seen' };
  await ben.send('PUT', url, { ...theirs, replaces: null });
  const refused = [
    await ana.send('PUT', url, { ...mine, replaces: null }),
    await ana.send('PUT', url, mine),
    await ana.delete(`${url}?clause=A.7.1`),
  ];
  for (const { status, body } of refused) {
    expect([status, body.current]).toMatchObject([409, { reason: theirs.reason, by: { id: ben.id } }]);
  }
  const replaces = refused[0].body.current.id;
  expect((await ana.send('PUT', url, { ...mine, replaces })).status).toBe(200);
  expect((await ben.delete(`${url}?clause=A.7.1&replaces=${replaces}`)).body.current.reason).toBe('Seen');
});

test('a notification names its task and leads to it, and whatever is about a subject goes with it', async () => {
  const [one, two] = [
    await addTask({ ownerId: ben.id, title: 'One' }),
    await addTask({ ownerId: ben.id, title: 'Two' }),
  ];
  expect(one.subject).toEqual({ kind: 'assessment', id: assessment.id, name: assessment.framework.name });
  const told = async () => (await ben.get('/api/notifications')).body.notifications;
  await ana.delete(`/api/tasks/${two.id}`);
  expect(await told()).toMatchObject([
    {
      subject: { kind: 'task', id: one.id, name: 'One' },
      organizationName: 'Example Ltd',
      path: `/portal/tasks?task=${one.id}`,
    },
  ]);

  await ana.post(
    `/api/assessments/${assessment.id}/records`,
    formWith('Done', 'log.txt', { clause: 'A.5.1', date: '2026-01-05' }),
  );
  const left = () =>
    server.sql('SELECT FROM tasks UNION ALL SELECT FROM operating_records UNION ALL SELECT FROM notifications');
  expect((await left()).length).toBeGreaterThanOrEqual(3);
  await reviewer.delete(`/api/assessments/${assessment.id}`);
  expect(await left()).toEqual([]);
});

test('a breach notification names its item and organisation, and leads to the item in every state', async () => {
  const { asker, reviewer, admin } = await addTeam(server);
  const expert = await enlist(['expert_hitl']);
  const { hitlQueueId: requestId } = await asker.askManager();
  const latest = async (reader) => (await reader.get('/api/notifications')).body.notifications[0];
  const follow = (reader) => reader.get(`/api/enterprise/hitl/status?requestId=${requestId}`);
  const statusesFor = (...readers) => Promise.all(readers.map(async (reader) => (await follow(reader)).status));
  expect((await follow(reviewer)).body).toMatchObject({ status: 'pending', overdue: false, next: 'queue' });
  expect(await statusesFor(asker, expert, await enlist(['org_admin']))).toEqual([403, 404, 404]);

  await server.sql("UPDATE held_answers SET enterprise_deadline = now() - interval '2 hours'");
  await enforceDeadlines(server.platform);
  await expert.post('/api/expert/governance/flag-sla-breach', { requestId });
  const named = { organizationName: 'Example Ltd', path: `/portal/requests/${requestId}` };
  expect(await latest(reviewer)).toMatchObject({
    ...named,
    kind: 'breach_flagged',
    subject: { id: requestId, name: expect.stringMatching(/^We were hacked.*\[EMAIL_1\]/) },
  });
  expect(await latest(expert)).toMatchObject({ ...named, subject: { id: requestId, name: null } });
  expect((await follow(reviewer)).body).toMatchObject({ tier: 'expert', overdue: true, flaggedAt: expect.any(String) });
  expect((await follow(expert)).body).toMatchObject({ question: null, next: 'expertQueue' });

  await server.sql("UPDATE held_answers SET status = 'rejected', decided_at = now()");
  expect((await follow(admin)).body).toMatchObject({ status: 'rejected', overdue: false, next: 'records' });
});
