import { randomUUID } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { beforeAll, expect, test } from 'vitest';
import { NEEDED_FIELDS } from '../../../src/contract/compliance/management-reviews.js';
import { RECORD_SOURCES } from '../../../src/contract/compliance/records.js';
import { readDocx } from '../../../src/engine/documents/docx/read-docx.js';
import { loadKnowledge } from '../../../src/engine/knowledge/knowledge.js';
import { verifyPack } from '../../../src/engine/pack/verify-pack.js';
import { servableClauses } from '../../../src/engine/registers/register-evidence.js';
import { assessmentDecisions } from '../../../src/server/assessments/tables.js';
import { authorizeSystem } from '../../../src/server/platform/access/authorize.js';
import { changeTenant } from '../../../src/server/platform/tenants/tenant-transaction.js';
import { WEAK_BACKUP_POLICY } from '../../support/inputs/sample-policies.js';
import { assess, daysFromNow, formWith, processed, settled, upload } from '../../support/library-client.js';
import { addAccount } from '../../support/real-accounts.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });

let lead;
let admin;
let auditor;
let iso;
let soc;
const at = (rows, id) => rows.find(({ clause }) => clause === id);
const read = async (path, client = lead) => (await client.get(path)).body;
const clauseOf = async (path, id) => at((await read(path)).clauses, id);
const attach = (path, fields) => lead.post(`${path}/records`, formWith('Done', 'proof.txt', fields));
const state = (clauses, change, client = lead) =>
  client.send('PATCH', `${iso}/statement`, { rows: clauses.map((it) => (it.clause ? it : { clause: it })), change });
const cellsOf = async (bytes) => (await readXlsxFile(Buffer.from(bytes))).flatMap(({ data }) => data);
const rowOf = (cells, id) => cells.find(([first]) => first === id).join('|');

async function enlist(roles, organizationId = undefined) {
  const account = await addAccount(server, roles, organizationId);
  return signIn(server, { roles, id: account.id, tenantId: account.organizationId });
}

beforeAll(async () => {
  admin = await enlist(['org_admin']);
  lead = await enlist(['enterprise_user'], admin.tenantId);
  auditor = await signIn(server, { roles: ['auditor'], tenantId: admin.tenantId });
  await upload(lead, 'backups.txt', WEAK_BACKUP_POLICY);
  iso = `/api/assessments/${(await assess(lead, 'iso-27001')).id}`;
  soc = `/api/assessments/${(await assess(lead, 'soc-2')).id}`;
});

test('one record serves several clauses and frameworks until it expires', async () => {
  const old = (await attach(iso, { clause: 'A.8.7', date: '2015-03-01' })).body;
  expect([old.readiness.operating, at(old.clauses, 'A.8.7').records]).toMatchObject([0, [{ expired: true }]]);
  for (const wrong of [{ expiresOn: '2099-01-01' }, { alsoFor: 'gdpr:Art. 32' }, { alsoFor: 'soc-2:Z9' }]) {
    expect((await attach(iso, { clause: 'A.8.7', date: '2015-03-01', ...wrong })).status).toBe(400);
  }

  const fields = { clause: 'A.8.13', date: daysFromNow(-400), alsoFor: 'iso-27001:A.5.30\nsoc-2:A1.2' };
  const { clauses } = (await attach(iso, { ...fields, expiresOn: daysFromNow(5) })).body;
  const [{ id }] = at(clauses, 'A.5.30').records;
  const operating = async () => (await read('/api/assessments')).assessments.map((it) => it.readiness.operating);
  expect([await operating(), await read(`${soc}/records/${id}/file`, auditor)]).toEqual([[2, 1], 'Done']);
  expect((await read('/api/due?sources=record')).items).toMatchObject([{ overdue: true }, { id, overdue: false }]);

  const change = (body, client = lead) => client.send('PATCH', `${soc}/records/${id}`, body);
  expect((await change({}, await enlist(['enterprise_user'], lead.tenantId))).status).toBe(403);
  await change({ expiresOn: daysFromNow(-1) });
  expect(await operating()).toEqual([0, 0]);
  await change({ expiresOn: daysFromNow(90), add: ['soc-2:CC9.1'], remove: ['iso-27001:A.5.30'] });
  expect(await operating()).toEqual([1, 2]);
});

test('clauses 4 to 10 cannot be excluded, and SOC 2 counts only the categories in scope', async () => {
  const exclude = (path, clause) =>
    lead.send('PUT', `${path}/decision`, { clause, kind: 'not_applicable', reason: '-' });
  expect((await exclude(iso, '9.2.2')).body.error).toMatch(/cannot be excluded/);
  expect((await state(['9.2.2'], { applicable: false, reason: '-' })).status).toBe(400);

  await lead.send('PUT', `${soc}/decision`, { clause: 'P1.1', kind: 'override', verdict: 'met', reason: 'Published.' });
  const choose = (categories) => lead.send('PUT', `${soc}/scope`, { categories });
  expect(await read(soc)).toMatchObject({ categories: { chosen: null }, readiness: { total: 61 } });
  const { digest } = await read(`${soc}/statement`);
  expect((await admin.post(`${soc}/statement/sign`, { digest })).body.error).toMatch(/categories/);
  expect((await choose(['access'])).status).toBe(400);
  const { readiness } = (await choose(['availability'])).body;
  expect(readiness).toMatchObject({ total: 36, notApplicable: 25 });
  expect((await read('/api/assessments')).assessments[1].readiness).toEqual(readiness);
  expect(at((await read(`${soc}/statement`)).rows, 'P1.1')).toMatchObject({
    isOutOfScope: true,
    reasons: [{ text: 'The category “Privacy” is out of scope.' }],
  });
  expect((await exclude(soc, 'P1.1')).status).toBe(409);
  expect(at((await choose(['privacy', 'availability'])).body.clauses, 'P1.1').status).toBe('met');
});

test('an exclusion of clauses 4 to 10 that an earlier release stored counts for nothing, and is reported', async () => {
  const before = await read(iso);
  const scope = await authorizeSystem(server.platform, 'operator', lead.tenantId);
  const id = randomUUID();
  await changeTenant(server.platform, scope, async (tx) => {
    const excluded = {
      clause: '9.2.2',
      kind: 'not_applicable',
      status: 'not_applicable',
      reason: 'Small.',
      evidence: '',
    } as const;
    const body = tx.seal(assessmentDecisions.body, id, excluded);
    await tx.db
      .insert(assessmentDecisions)
      .values({ tenantId: lead.tenantId, id, assessmentId: before.id, body, decidedBy: lead.id });
    tx.skipAudit();
  });
  // An upgrade runs every assessment again.
  await lead.post(`${iso}/run`);
  const { clauses, readiness, notices } = await settled(lead, before.id);
  expect([at(clauses, '9.2.2'), readiness]).toEqual([at(before.clauses, '9.2.2'), before.readiness]);
  expect((await read('/api/assessments')).assessments[0].readiness).toEqual(readiness);
  expect(notices.join()).toContain('9.2.2');
  const decided = await lead.send('PUT', `${iso}/decision`, {
    clause: '9.2.2',
    kind: 'confirm',
    reason: 'Not yet.',
    replaces: null,
  });
  expect(decided.body.notices).toEqual(before.notices);
});

test('a record outlasts the assessment that it was attached to, if it serves another', async () => {
  await attach(soc, { clause: 'CC6.1', date: daysFromNow(0), alsoFor: 'iso-27001:A.5.15' });
  await attach(soc, { clause: 'CC6.2', date: daysFromNow(0) });
  await admin.delete(soc);
  const [record] = (await clauseOf(iso, 'A.5.15')).records;
  expect([record.serves, await read(`${iso}/records/${record.id}/file`)]).toEqual([
    [{ key: 'iso-27001:A.5.15', label: 'ISO 27001 A.5.15' }],
    'Done',
  ]);
  expect(await server.sql('SELECT FROM operating_records')).toHaveLength(3);
});

let risk;

test('the Statement takes its reasons from risks and laws, and is signed only when it is complete', async () => {
  await admin.send('PUT', '/api/organization/profile', { frameworks: ['iso-27001', 'gdpr'] });
  const clauses = ['iso-27001:A.8.13', 'iso-27001:A.7.1'];
  risk = (await lead.post('/api/registers/risks', { title: '=Ransomware', clauses })).body;
  const first = await read(`${iso}/statement`);
  expect([first.rows.length, first.version, first.isSigned, first.canSign]).toEqual([93, 1, false, false]);
  expect(at(first.rows, 'A.8.13').reasons[0]).toEqual({
    kind: 'risk',
    text: 'Risk R-1: =Ransomware',
    entryId: risk.id,
  });
  expect(at(first.rows, 'A.8.24').reasons).toMatchObject([{ text: expect.stringMatching(/GDPR Art\. 32/) }]);
  const sign = async (digest = undefined, client = admin) =>
    client.post(`${iso}/statement/sign`, { digest: digest ?? (await read(`${iso}/statement`)).digest });
  expect((await sign()).body.error).toMatch(/incomplete/);

  await state(first.rows, { ownerId: lead.id, implementation: 'planned', reason: 'A customer asks for it.' });
  expect((await state(first.rows.slice(0, 2), { implementation: 'partly' }, admin)).body.code).toBe(
    'changed_meanwhile',
  );
  expect((await state(['A.7.1'], { applicable: false })).body.error).toMatch(/reason/);
  expect((await state(['A.7.1'], { ownerId: auditor.id })).status).toBe(400);
  const { rows } = (await state(['A.7.1', 'A.7.2', 'A.7.3'], { applicable: false, reason: 'No office.' })).body;
  expect(rows.filter(({ lacks }) => lacks.length > 0)).toMatchObject([{ clause: 'A.7.1', lacks: ['conflict'] }]);
  await state(['A.7.1'], { applicable: true });
  expect((await read(iso)).readiness.notApplicable).toBe(2);

  expect([(await sign(undefined, lead)).status, (await sign(first.digest)).status]).toEqual([403, 409]);
  expect((await sign()).body).toMatchObject({ version: 1, isSigned: true, signatures: [{ by: { id: admin.id } }] });
  expect((await sign()).status).toBe(409);

  risk = (await lead.send('PATCH', `/api/registers/risks/${risk.id}`, { title: 'Extortion' })).body;
  expect(await read(`${iso}/statement`, auditor)).toMatchObject({ version: 2, isSigned: false, canEdit: false });
  const signed = await cellsOf((await auditor.get(`${iso}/statement/file?version=1`)).bytes);
  expect(rowOf(signed, 'A.8.13')).toMatch(/\|Applicable\|A customer asks for it\.\nRisk R-1: =Ransomware.*\|Planned$/s);
  expect(rowOf(signed, 'Statement of Applicability')).toMatch(/Version 1, signed by/);
  expect((await auditor.get(`${iso}/statement/file?version=2`)).status).toBe(404);
});

test('an approved register counts for the clauses whose work it shows, and is marked', async () => {
  const knowledge = loadKnowledge();
  expect(RECORD_SOURCES.flatMap(servableClauses).filter((key) => !knowledge.clauseAt(key)?.elements.length)).toEqual(
    [],
  );
  const risks = async () => (await read('/api/register-approvals')).registers[0];
  const approve = async (client = admin, version = undefined) =>
    client.post('/api/register-approvals', { register: 'risks', version: version ?? (await risks()).version });
  expect((await approve()).body.error).toMatch(/No entry/);

  const values = {
    likelihood: 4,
    impact: 5,
    residualLikelihood: 1,
    residualImpact: 1,
    scoreReason: 'Backups share the network.',
  };
  await lead.send('PATCH', `/api/registers/risks/${risk.id}`, { values });
  expect((await clauseOf(iso, '8.2')).records).toEqual([]);
  const statuses = [await approve(lead), await approve(admin, 1), await approve(), await approve()];
  expect(statuses.map(({ status }) => status)).toEqual([403, 409, 200, 409]);
  const { clauses } = await read(iso);
  const [copy] = at(clauses, '8.2').records;
  expect([at(clauses, '8.2').status, copy]).toMatchObject(['missing', { source: 'risks', canRemove: false }]);
  expect([at(clauses, '8.3').records, at(clauses, 'A.7.1').records]).toEqual([[], []]);
  expect(rowOf(await cellsOf((await auditor.get(`${iso}/records/${copy.id}/file`)).bytes), 'R-1')).toContain(
    'Extortion',
  );
  expect((await lead.delete(`${iso}/records/${copy.id}`)).status).toBe(403);
});

test('minutes come filled in, become a record once approved, and hand their actions to the next review', async () => {
  const finding = { title: 'Leavers kept access', values: { audit: 'Spring audit', result: 'minor' } };
  await lead.post('/api/registers/findings', finding);
  await upload(
    lead,
    'aims.txt',
    'We set measurable information security objectives, such as training 95% of staff, and track progress.',
  );
  await processed(lead);
  await settled(lead, iso.split('/').at(-1));
  await attach(iso, { clause: '9.1', date: daysFromNow(-2), note: 'Trained: 97%' });
  const start = async (heldOn) => (await lead.post('/api/management-reviews', { heldOn })).body;
  const { id, facts } = await start(daysFromNow(-1));
  const { readiness } = await read(iso);
  expect(facts).toMatchObject({
    actions: ['No earlier review is on record here.'],
    nonconformities: [expect.stringContaining('period: 1. Open now: 1'), expect.stringContaining('F-1 Leavers kept')],
    objectives: [
      expect.stringMatching(/aims\.txt says: .*training 95% of staff.* · Draft$/),
      expect.stringMatching(/: 1\.$/),
      `proof.txt · ${daysFromNow(-2)} · Trained: 97%`,
    ],
    audits: [expect.stringMatching(/^Spring audit.*minor nonconformities: 1/)],
    risks: [
      expect.stringContaining('High or critical: 1'),
      expect.any(String),
      expect.stringContaining('20 (Critical)'),
    ],
  });
  expect(facts.measurements[0]).toContain(`${readiness.percent}%; clauses shown to operate: ${readiness.operating} of`);

  const path = `/api/management-reviews/${id}`;
  const approve = (revision) => admin.post(`${path}/approval`, { revision });
  expect((await approve(1)).body.error).toMatch(/needed/);
  const texts = Object.fromEntries(NEEDED_FIELDS.map((field) => [field, `Said of ${field}`]));
  await lead.send('PATCH', path, { texts, revision: 1 });
  expect((await admin.send('PATCH', path, { texts: { risks: '-' }, revision: 1 })).body.code).toBe('changed_meanwhile');
  await lead.post('/api/tasks', {
    title: 'Buy tapes',
    subject: { kind: 'management_review', id },
    dueDate: '2020-01-01',
  });
  expect([(await approve(1)).status, (await approve(2)).status]).toEqual([409, 200]);
  expect([(await lead.send('PATCH', path, { texts })).status, (await admin.delete(path)).status]).toEqual([409, 409]);
  const [record] = (await clauseOf(iso, '9.3.2')).records;
  const { text } = await readDocx((await auditor.get(`${iso}/records/${record.id}/file`)).bytes);
  expect(text).toMatch(/Approved by.*Said of attendees.*F-1 Leavers.*R-1 Extortion.*Said of decisions.*Buy tapes/s);

  const next = await start(daysFromNow(30));
  expect([next.since, next.facts.actions[1]]).toEqual([daysFromNow(-1), 'Buy tapes · Open · 2020-01-01 · overdue']);
  await admin.delete(`${path}/approval`);
  expect((await clauseOf(iso, '9.3.2')).records).toEqual([]);
  expect((await approve(2)).status).toBe(200);
});

test('the pack leaves out gaps and unconfirmed verdicts until the lead chooses them, and agrees with the screen', async () => {
  await lead.post('/api/tasks', {
    assessmentId: iso.split('/').at(-1),
    clause: 'A.8.7',
    title: 'Hush',
    dueDate: '2099-01-01',
  });
  async function open(client) {
    const { bytes } = await client.get(`${iso}/pack`);
    expect(verifyPack(bytes).faults).toEqual([]);
    const files = unzipSync(bytes);
    const cells = await cellsOf(files['statement-of-applicability.xlsx']);
    return { files, cells, words: cells.join('\n') + strFromU8(files['report.html']) };
  }
  const internal = ['Hush', 'We do not encrypt backups', 'Contradicted', 'Machine, unconfirmed'];
  const usual = await open(auditor);
  expect(internal.filter((words) => usual.words.includes(words))).toEqual([]);
  expect(Object.keys(usual.files).filter((name) => /^gap|signed|^records/.test(name))).toHaveLength(7);
  expect(usual.files).not.toHaveProperty(['gap-register.xlsx']);
  expect(rowOf(usual.cells, '8.2')).toMatch(/A requirement of ISO 27001.*Not confirmed.*Approved register: Risks/s);
  expect(rowOf(usual.cells, 'A.8.7')).toMatch(/Not shown\nR\d+ proof.txt · 2015-03-01 · Expired/);
  expect(usual.words).toMatch(
    /Draft of version 2, not signed\nApplicable,91\nNot applicable,2\n.*Not part of this pack/s,
  );
  expect((await auditor.get(`${iso}/pack?include=gaps`)).status).toBe(403);

  const [own, shown] = [await read(iso), await read(iso, auditor)];
  const undecided = shown.clauses.filter(({ decision }) => !decision);
  expect(JSON.stringify(undecided)).not.toMatch(/"(verdict|doubtful|basis|fix|suggestedWording|shortfall)":|"denies"/);
  expect(new Set(undecided.map(({ status }) => status))).toEqual(new Set(['unconfirmed']));
  expect(JSON.stringify(shown)).not.toContain('Hush');
  expect(at(shown.clauses, '9.2.2')).toMatchObject({ status: 'missing', elements: [] });
  const { total, operating } = own.readiness;
  const confirmed = { percent: 0, met: 0, partial: 0, contradicted: 0, missing: 1, unconfirmed: total - 1 };
  expect(shown).toMatchObject({
    history: [],
    withheld: ['gaps', 'unconfirmed'],
    readiness: { total, operating, ...confirmed },
  });
  expect(shown.themes.filter(({ met, partial, contradicted }) => met + partial + contradicted > 0)).toEqual([]);
  expect((await read('/api/assessments', auditor)).assessments[0].readiness).toEqual(shown.readiness);
  expect(usual.cells.filter((row) => row[4] === 'Not confirmed')).toHaveLength(undecided.length);
  expect(rowOf(usual.cells, 'Shown to operate')).toContain(`${operating} of ${total}`);
  expect(strFromU8(usual.files['audit-log.jsonl'])).not.toContain('percent');

  const { readiness } = (await lead.send('PUT', `${iso}/pack`, { parts: ['gaps', 'unconfirmed'] })).body;
  const whole = await open(auditor);
  expect((await read(iso, auditor)).readiness).toEqual(readiness);
  const files = [`records/${at(own.clauses, '8.2').records[0].id}`, `documents/${own.documents[0].versionId}`];
  const statuses = (client) => Promise.all(files.map(async (file) => (await client.get(`${iso}/${file}/file`)).status));
  expect([await statuses(lead), await statuses(auditor)]).toEqual([
    [200, 200],
    [403, 404],
  ]);
  expect(internal.filter((words) => !whole.words.includes(words))).toEqual([]);
  expect(Object.keys(whole.files).filter((name) => name.includes('/'))).toEqual([]);
  const [gaps] = await readXlsxFile(Buffer.from(whole.files['gap-register.xlsx']));
  expect(gaps.data.length - 1).toBe(readiness.total - readiness.met);
  expect(whole.cells.filter((row) => row[4] === 'Missing')).toHaveLength(readiness.missing);
  expect(rowOf(whole.cells, 'Documented')).toContain(`${readiness.percent}%`);
  expect(rowOf(whole.cells, 'Shown to operate')).toContain(`${readiness.operating} of ${readiness.total}`);
});

test("erasing a member takes their name out of approved copies and minutes, and leaves the others'", async () => {
  const ana = await enlist(['org_admin'], admin.tenantId);
  await server.sql("UPDATE accounts SET name = 'Ana Quill' WHERE id = $1", [ana.id]);
  await server.sql("UPDATE accounts SET name = 'Bo Stays' WHERE id = $1", [lead.id]);
  await lead.post('/api/registers/risks', { title: 'Fire', ownerId: ana.id });
  const { version } = (await read('/api/register-approvals')).registers[0];
  await admin.post('/api/register-approvals', { register: 'risks', version });
  const { id } = (await lead.post('/api/management-reviews', { heldOn: daysFromNow(0) })).body;
  const path = `/api/management-reviews/${id}`;
  const texts = Object.fromEntries(NEEDED_FIELDS.map((field) => [field, 'ana quill and Ana Quillon']));
  await ana.post(`${path}/approval`, { revision: (await lead.send('PATCH', path, { texts })).body.revision });
  async function copies() {
    const [register] = (await clauseOf(iso, '8.2')).records;
    const cells = await cellsOf((await lead.get(`${iso}/records/${register.id}/file`)).bytes);
    return `${cells.join('|')} ${(await readDocx((await lead.get(`${path}/file`)).bytes)).text}`;
  }
  expect(await copies()).toMatch(/Bo Stays.*Ana Quill.*Approved by Ana Quill/s);

  const [{ email }] = await server.sql('SELECT email FROM accounts WHERE id = $1', [ana.id]);
  const before = await server.sql('SELECT FROM files');
  expect((await admin.post('/api/data/erase', { email })).status).toBe(200);
  expect(await copies()).toMatch(/Bo Stays.*Former member.*Approved by a former member.*\[…\] and Ana Quillon/is);
  const exported = unzipSync((await admin.get('/api/data/organization/archive')).bytes)['organization.json'];
  expect(`${await copies()} ${strFromU8(exported)}`).not.toMatch(/Ana Quill\b/i);
  expect(await server.sql('SELECT FROM files')).toHaveLength(before.length);
  expect(verifyPack((await lead.get(`${iso}/pack?include=registers,minutes`)).bytes).faults).toEqual([]);
});
