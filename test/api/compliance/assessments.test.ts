import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { rerunOutdated } from '../../../src/server/assessments/resume-assessments.js';
import { authorizeSystem } from '../../../src/server/platform/access/authorize.js';
import { ownWorkOf } from '../../../src/server/questions/own-work-of.js';
import { remindOwners } from '../../../src/server/tasks/remind-owners.js';
import { PASSWORD_POLICY, WEAK_BACKUP_POLICY } from '../../support/inputs/sample-policies.js';
import { assess, daysFromNow, formWith, settled, upload } from '../../support/library-client.js';
import { addAccount } from '../../support/real-accounts.js';
import { runCommand } from '../../support/run-command.js';
import { sharedModels } from '../../support/shared-models.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const encoded = [];
const server = useTestServer(async () => {
  const models = await sharedModels();
  const embed = (model, texts, options) => {
    encoded.push(...texts);
    return models.embed(model, texts, options);
  };
  return { features: [testAccounts], models: { ...models, embed } };
});

let user;
let first;
let path;
const at = ({ clauses }, id) => clauses.find(({ clause }) => clause === id);
const decide = (body) => user.send('PUT', `${path}/decision`, body);

async function enlist(roles, organizationId = undefined) {
  const account = await addAccount(server, roles, organizationId);
  return signIn(server, { roles, id: account.id, tenantId: account.organizationId });
}

beforeAll(async () => {
  user = await enlist(['enterprise_user']);
  await upload(user, 'passwords.txt', PASSWORD_POLICY, { reviewDate: '2020-01-01' });
  await upload(user, 'backups.txt', WEAK_BACKUP_POLICY);
  first = await assess(user, 'iso-27001');
  path = `/api/assessments/${first.id}`;
});

test('one matrix covers the library, and a second framework encodes nothing', async () => {
  expect(first.clauses.filter(({ clause }) => clause.startsWith('A.'))).toHaveLength(93);
  expect(at(first, 'A.8.5')).toMatchObject({ status: 'met', quotes: [{ file: 'passwords.txt', page: null }, {}] });
  expect(at(first, 'A.8.13').status).toBe('contradicted');
  expect(at(first, 'A.7.1')).toMatchObject({ status: 'missing', quotes: [] });
  expect(first.themes.reduce((sum, { total }) => sum + total, 0)).toBe(first.readiness.total);
  expect(first.documents.map(({ overdue }) => overdue)).toEqual([false, true]);

  encoded.length = 0;
  const second = await assess(user, 'SOC 2');
  expect(encoded).toEqual([]);
  const after = (await user.get(path)).body;
  expect(at(after, 'A.8.5').leads[0]).toMatchObject({ framework: 'soc-2', assessmentId: second.id });
  expect(after.readiness).toEqual(first.readiness);
  expect((await user.post('/api/assessments', { framework: 'ISO 27001' })).body.id).toBe(first.id);
  expect((await user.post('/api/assessments', { framework: 'ISO 50001' })).body.code).toBe('standard_unavailable');
});

test('a library that another release read is read and judged again, with its decisions kept', async () => {
  const owner = await enlist(['enterprise_user']);
  await upload(owner, 'controls.csv', 'Control;Status\nBackups of all systems are taken every night.;Not implemented');
  const { id } = await assess(owner, 'iso-27001');
  await owner.send('PUT', `/api/assessments/${id}/decision`, { clause: 'A.8.13', kind: 'confirm', reason: 'Seen.' });
  const marks = () =>
    server.sql(
      `SELECT reader, method FROM library_versions v JOIN assessment_evidence USING (tenant_id) WHERE tenant_id = '${owner.tenantId}' AND v.status = 'ready'`,
    );
  const current = await marks();
  await server.sql(`UPDATE library_versions SET reader = NULL WHERE tenant_id = '${owner.tenantId}'`);
  await server.sql(`UPDATE assessment_evidence SET method = 'earlier' WHERE tenant_id = '${owner.tenantId}'`);

  await rerunOutdated(server.platform);
  await expect.poll(marks, { timeout: 60_000 }).toEqual(current);
  expect(at(await settled(owner, id), 'A.8.13')).toMatchObject({
    status: 'contradicted',
    quotes: [{ lead: 'Control | Status' }],
    decision: { reason: 'Seen.', evidenceChanged: false },
  });
});

test('decisions need a reason, outlast a new version, and are flagged only where the evidence changed', async () => {
  expect((await decide({ clause: 'A.8.13', kind: 'override', verdict: 'met', reason: ' ' })).status).toBe(400);
  expect((await decide({ clause: 'A.99', kind: 'confirm', reason: 'Seen' })).status).toBe(400);
  expect((await decide({ clause: 'A.8.13', kind: 'confirm', verdict: 'met', reason: 'Seen' })).status).toBe(409);
  await decide({ clause: 'A.8.13', kind: 'override', verdict: 'partial', reason: 'The disks are encrypted.' });
  await decide({
    clause: 'A.8.5',
    kind: 'confirm',
    reason: 'Seen in the console.',
    inclusion: 'Stolen passwords are our top risk.',
  });
  const { readiness } = (await decide({ clause: 'A.7.1', kind: 'not_applicable', reason: 'We have no office.' })).body;
  expect(readiness).toMatchObject({
    total: first.readiness.total - 1,
    notApplicable: 1,
    decided: 3,
    contradicted: first.readiness.contradicted - 1,
  });

  encoded.length = 0;
  await upload(
    user,
    'backups.txt',
    WEAK_BACKUP_POLICY.replace('We do not encrypt backups.', 'All backups are encrypted.'),
    { sameName: 'new_version' },
  );
  await upload(user, 'passwords.txt', PASSWORD_POLICY.replace(/Passwords must[\s\S]*login\./, ''), {
    sameName: 'new_version',
  });
  const after = await settled(user, first.id);
  expect(encoded).toEqual(['All backups are encrypted.']);
  expect(at(after, 'A.8.13')).toMatchObject({
    status: 'partial',
    decision: { kind: 'override', reason: 'The disks are encrypted.', by: { id: user.id }, evidenceChanged: true },
  });
  expect([at(after, 'A.8.5').decision.evidenceChanged, at(after, 'A.7.1').status]).toEqual([false, 'not_applicable']);
  expect(after.history.flatMap(({ moves }) => moves)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ clause: 'A.8.13', from: 'contradicted', better: true }),
      expect.objectContaining({ clause: 'A.5.17', better: false }),
    ]),
  );
  expect((await user.get('/api/assessments')).body.assessments[0]).toMatchObject({
    flagged: 1,
    readiness: after.readiness,
  });
  expect((await decide({ clause: 'A.8.13', kind: 'confirm', reason: 'Now stated.' })).body.flagged).toBe(0);
  expect(at((await user.delete(`${path}/decision?clause=A.8.13`)).body, 'A.8.13').decision).toBeUndefined();
});

test('a dated record of any type shows a control to operate, and leaves the verdict alone', async () => {
  const attach = (date) =>
    user.post(`${path}/records`, formWith('<script>1</script>', 'proof.html', { clause: 'A.8.7', date }));
  expect((await attach('2999-01-01')).body.error).toMatch(/future/);
  const { body } = await attach(daysFromNow(-5));
  expect([at(body, 'A.8.7').status, body.readiness.operating]).toEqual(['missing', 1]);
  const file = await user.get(`${path}/records/${at(body, 'A.8.7').records[0].id}/file`);
  expect([file.body, file.headers.get('content-type')]).toEqual(['<script>1</script>', 'application/octet-stream']);
});

test("a task's owner is told of it, and reminded once", async () => {
  const owner = await enlist(['enterprise_user'], user.tenantId);
  const kinds = async () => (await owner.get('/api/notifications')).body.notifications.map(({ kind }) => kind);
  const fields = { assessmentId: first.id, clause: 'A.8.7', ownerId: owner.id, dueDate: '2999-01-01' };
  const task = (await user.post('/api/tasks', fields)).body;
  expect(task).toMatchObject({ title: at(first, 'A.8.7').title, status: 'open', remindDaysBefore: 3, overdue: false });
  await remindOwners(server.platform);
  expect(await kinds()).toEqual(['task_assigned']);

  const dueDate = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  await user.send('PATCH', `/api/tasks/${task.id}`, { dueDate });
  await remindOwners(server.platform);
  await remindOwners(server.platform);
  expect(await kinds()).toEqual(['task_due', 'task_assigned']);
  expect(at((await user.get(path)).body, 'A.8.7').tasks).toMatchObject([{ id: task.id, dueDate }]);
  expect((await (await enlist(['enterprise_user'])).post('/api/tasks', { ...fields, ownerId: undefined })).status).toBe(
    404,
  );
});

test('the pack holds the cited files and a log that verifies offline; an unedited draft closes no gap', async () => {
  const pack = await user.get(`${path}/pack?include=documents,records,gaps,unconfirmed`);
  const files = unzipSync(pack.bytes);
  const texts = Object.values(files).map((bytes) => strFromU8(bytes));
  expect(texts).toContain('<script>1</script>');
  expect(texts.filter((text) => text.startsWith('Backup Policy'))).toEqual([expect.stringContaining('are encrypted')]);
  expect(strFromU8(files['report.html'])).toContain('We have no office.');
  const statement = Object.values(unzipSync(files['statement-of-applicability.xlsx'])).map((part) => strFromU8(part));
  expect(statement.join()).toContain('Stolen passwords are our top risk.');
  const zip = join(mkdtempSync(join(tmpdir(), 'clauseway-pack-')), 'pack.zip');
  writeFileSync(zip, pack.bytes);
  expect(await runCommand(['audit', 'verify', zip])).toMatchObject({ status: 0 });
  rmSync(dirname(zip), { recursive: true });

  expect((await user.post(`${path}/draft`, { clauses: ['A.99'] })).status).toBe(400);
  await upload(user, 'draft.docx', (await user.post(`${path}/draft`, { clauses: ['A.7.2', 'A.8.7'] })).bytes);
  expect((await settled(user, first.id)).history.at(-1)).toMatchObject({
    documents: [{ name: 'draft.docx' }],
    moves: [],
  });
});

test('an auditor reads the assessment and the versions that it cites, and nothing else of the library', async () => {
  const auditor = await signIn(server, { roles: ['auditor'], tenantId: user.tenantId });
  const { canEdit, documents } = (await auditor.get(path)).body;
  const fileOf = ({ versionId }) => auditor.get(`${path}/documents/${versionId}/file`);
  expect([canEdit, (await fileOf(documents[0])).status]).toEqual([false, 200]);
  expect((await fileOf(first.documents[0])).status).toBe(404);
  expect((await auditor.get('/api/library/documents')).status).toBe(403);
});

test("the chat is offered the assessment as people decided it, and what is due, within the asker's rights", async () => {
  const system = await authorizeSystem(server.platform, 'operator', user.tenantId);
  const workOf = (kind, roles) => ownWorkOf(server.platform, { ...system, actor: { kind, id: user.id }, roles }, 'de');
  const work = workOf('user', ['enterprise_user']);
  const decision = { clause: 'A.7.4', kind: 'override', verdict: 'met', reason: 'Cameras.' };
  const { readiness, documents } = (await decide(decision)).body;
  const { analysis, documentIds } = await work.assessment(['iso-27001', 'gdpr']);
  expect(readiness).toMatchObject(analysis.score);
  expect(analysis.summary).toMatch(new RegExp(`${readiness.percent} %.*insgesamt ${readiness.total}.*ausgenommen: 1`));
  const found = (id) => at({ clauses: analysis.findings }, id);
  expect(found('A.7.4')).toMatchObject({ verdict: 'met', elements: [] });
  expect(found('A.7.1')).toMatchObject({ verdict: 'out_of_scope', scored: false });
  expect(documentIds.sort()).toEqual(documents.flatMap((it) => (it.cited ? it.documentId : [])).sort());
  expect(await work.assessment(['gdpr'])).toBeUndefined();
  expect(await work.assessment([])).toBeDefined();

  const late = { assessmentId: first.id, clause: 'A.5.1', title: 'Sign the policy', dueDate: '2019-01-01' };
  await user.post('/api/tasks', late);
  await user.post('/api/tasks', { ...late, status: 'done' });
  expect(await work.list('due')).toMatchObject({
    open: 4,
    overdue: 2,
    items: [
      { title: late.title, detail: expect.stringMatching(/27001.* A\.5\.1$/), dueOn: late.dueDate, overdue: true },
      { title: expect.stringContaining('passwords'), dueOn: '2020-01-01' },
      { overdue: false },
      { title: 'proof.html', overdue: false },
    ],
  });

  const expert = workOf('user', ['expert_hitl']);
  expect([await expert.assessment([]), await expert.list('due')]).toEqual([undefined, undefined]);
  expect(workOf('embed', [])).toBeUndefined();
});

test('the chat tells of the assessment and of what is due, and a deleted document takes its words back', async () => {
  const { readiness, documents } = (await user.get(path)).body;
  const reply = async (question) => (await user.ask(question)).body;
  expect((await reply(`Why is our ISO 27001 assessment at ${readiness.percent}%?`)).botMessage.content).toContain(
    `out of ${readiness.total}`,
  );
  expect((await reply('Which of our tasks are overdue?')).botMessage.content).toContain('Sign the policy');

  const { conversationId, botMessage } = await reply('What did our ISO 27001 assessment find on A.8.13?');
  expect(botMessage.content).toContain('All backups are encrypted');
  await user.delete(`/api/library/documents/${documents.find(({ name }) => name === 'backups.txt').documentId}`);
  expect((await user.get(`/api/conversations/${conversationId}/messages`)).bytes.toString()).not.toContain(
    'All backups are encrypted',
  );
});
