import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { beforeAll, expect, test } from 'vitest';
import { NEEDED_FIELDS } from '../../../src/contract/compliance/management-reviews.js';
import { RECORD_SOURCES } from '../../../src/contract/compliance/records.js';
import { readDocx } from '../../../src/engine/documents/docx/read-docx.js';
import { loadKnowledge } from '../../../src/engine/knowledge/knowledge.js';
import { verifyPack } from '../../../src/engine/pack/verify-pack.js';
import { servableClauses } from '../../../src/engine/registers/register-evidence.js';
import { WEAK_BACKUP_POLICY } from '../../support/inputs/sample-policies.js';
import { assess, daysFromNow, formWith, upload } from '../../support/library-client.js';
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
  const start = async (heldOn) => (await lead.post('/api/management-reviews', { heldOn })).body;
  const { id, facts } = await start(daysFromNow(-1));
  const { readiness } = await read(iso);
  expect(facts).toMatchObject({
    actions: ['No earlier review is on record here.'],
    nonconformities: [expect.stringContaining('period: 1. Open now: 1'), expect.stringContaining('F-1 Leavers kept')],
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
  expect(Object.keys(usual.files).filter((name) => /^gap|signed|^records/.test(name))).toHaveLength(6);
  expect(usual.files).not.toHaveProperty(['gap-register.xlsx']);
  expect(rowOf(usual.cells, '8.2')).toMatch(/A requirement of ISO 27001.*Not confirmed.*Approved register: Risks/s);
  expect(rowOf(usual.cells, 'A.8.7')).toMatch(/Not shown\nR\d+ proof.txt · 2015-03-01 · Expired/);
  expect(usual.words).toMatch(
    /Draft of version 2, not signed\nApplicable,91\nNot applicable,2\n.*Not part of this pack/s,
  );
  expect((await auditor.get(`${iso}/pack?include=gaps`)).status).toBe(403);

  const { readiness } = (await lead.send('PUT', `${iso}/pack`, { parts: ['gaps', 'unconfirmed'] })).body;
  const whole = await open(auditor);
  expect(internal.filter((words) => !whole.words.includes(words))).toEqual([]);
  expect(Object.keys(whole.files).filter((name) => name.includes('/'))).toEqual([]);
  const [gaps] = await readXlsxFile(Buffer.from(whole.files['gap-register.xlsx']));
  expect(gaps.data.length - 1).toBe(readiness.total - readiness.met);
  expect(whole.cells.filter((row) => row[4] === 'Missing')).toHaveLength(readiness.missing);
  expect(rowOf(whole.cells, 'Documented')).toContain(`${readiness.percent}%`);
  expect(rowOf(whole.cells, 'Shown to operate')).toContain(`${readiness.operating} of ${readiness.total}`);
});
