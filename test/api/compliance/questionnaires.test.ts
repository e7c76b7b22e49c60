import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { MAX_FORM_BYTES, MAX_FORM_ROWS, MAX_QUESTIONNAIRES } from '../../../src/contract/documents/questionnaires.js';
import { packagePath } from '../../../src/engine/package-path.js';
import { createApiKey } from '../../../src/server/accounts/api-keys/manage-api-keys.js';
import { organizationNames } from '../../../src/server/accounts/organization-names.js';
import { resumeAnswering } from '../../../src/server/questionnaires/answer-questionnaire.js';
import { buildWorkbook } from '../../support/inputs/build-workbook.js';
import { daysFromNow, formWith, processed, upload } from '../../support/library-client.js';
import { startChatProvider } from '../../support/loopback/chat-provider.js';
import {
  addForm,
  answerForm,
  approve,
  changeRow,
  csvOf,
  drafted,
  FILLED_FORM,
} from '../../support/questionnaire-client.js';
import { addAccount } from '../../support/real-accounts.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const provider = await startChatProvider(() => 'Anything.');
afterAll(provider.close);
const server = useTestServer({ features: [testAccounts], env: provider.settings() });

const MFA = 'Multi-factor authentication is required for all remote access.';
const POLICY = `Security Policy\n\n${MFA}\n\nWe do not encrypt backups.\n`;
const QUESTIONS = [
  'Is multi-factor authentication required for remote access?',
  'Are backups encrypted?',
  'Are visitors escorted in your offices?',
];
const FORM = csvOf(QUESTIONS);

async function enlist(roles = ['enterprise_user'], organizationId = undefined) {
  const account = await addAccount(server, roles, organizationId);
  const client = await signIn(server, { roles, id: account.id, tenantId: account.organizationId });
  return Object.assign(client, { email: account.email });
}

async function withPolicy() {
  const user = await enlist();
  const { document } = (await upload(user, 'security.txt', POLICY)).body;
  return { user, document, form: await answerForm(user, FORM) };
}

const pathOf = ({ id }) => `/api/questionnaires/${id}`;
const read = async (user, form) => (await user.get(pathOf(form))).body;
const approvedOf = async (user) => (await user.get('/api/approved-answers')).body;

test('what was found in a workbook can be corrected until answering begins', async () => {
  const user = await enlist();
  const sheet = [['ID', 'Question', 'Answer', 'Comments', 'Owner'], ...QUESTIONS.map((text, at) => [`Q${at}`, text])];
  const form = await addForm(user, buildWorkbook({ Security: sheet, Privacy: sheet }), 'form.xlsx');
  expect(form).toMatchObject({ status: 'new', name: 'form.xlsx', counts: { rows: 6 } });
  expect(form.rows[0]).toMatchObject({ question: QUESTIONS[0], sheet: 'Security', cell: 'C2', textCell: 'D2' });

  const choose = (...sheets) => user.send('PUT', `${pathOf(form)}/sheets`, { sheets });
  const without = (name) => ({ name, included: false });
  expect((await choose(without('Security'), without('Privacy'))).body.rows).toEqual([]);
  expect((await user.post(`${pathOf(form)}/start`)).status).toBe(409);
  const { rows } = (await choose({ name: 'Security', included: true, text: 'E' }, without('Privacy'))).body;
  expect(rows.map(({ textCell }) => textCell)).toEqual(['E2', 'E3', 'E4']);

  await user.post(`${pathOf(form)}/start`);
  expect((await choose(without('Security'))).status).toBe(409);
  expect((await drafted(user, form.id)).counts).toEqual({ rows: 3, filled: 0, drafted: 3, approved: 0 });
});

test('rows are answered from the library, and only approved ones are exported', async () => {
  const { user, form } = await withPolicy();
  const [yes, no, silent] = form.rows;
  expect(yes.draft).toMatchObject({ answer: 'yes', text: MFA, quotes: [{ file: 'security.txt', text: MFA }] });
  expect(no.draft.answer).toBe('no');
  expect(silent.draft).toMatchObject({ answer: 'unstated', text: '', quotes: [] });

  const download = (query = '') => user.get(`${pathOf(form)}/export${query}`);
  const commented = (await changeRow(user, form, yes, { comment: 'Ask the network team.' })).body;
  expect((await approve(user, form, [commented])).body).toEqual({ count: 1 });
  const { body, headers } = await download();
  expect(headers.get('x-unapproved-rows')).toBe('2');
  expect(body).toContain(`Yes,${MFA}`);
  expect(body).not.toMatch(/do not encrypt|security\.txt|network team/);
  expect((await download('?quotes=true')).body).toContain('security.txt');
  expect((await download('?comments=true')).body).toContain('network team');

  expect((await approve(user, form, [no, silent])).body).toEqual({ count: 1 });
  expect((await download()).headers.get('x-unapproved-rows')).toBe('1');
  const [summary] = (await user.get('/api/questionnaires')).body;
  expect(summary.counts).toEqual({ rows: 3, filled: 0, drafted: 1, approved: 2 });
});

test('answering goes on where it stopped when its job is lost', async () => {
  const user = await enlist();
  const form = await answerForm(user, FORM);
  await server.sql("UPDATE questionnaire_rows SET state = 'waiting' WHERE id = $1", [form.rows[2].key]);
  await server.sql("UPDATE questionnaires SET status = 'answering' WHERE id = $1", [form.id]);
  expect(await read(user, form)).toMatchObject({ status: 'answering', counts: { rows: 3, drafted: 2 } });
  await resumeAnswering(server.platform);
  const { status, rows } = await drafted(user, form.id);
  expect([status, rows.map(({ revision }) => revision)]).toEqual(['ready', [2, 2, 3]]);
});

test("nobody overwrites or approves a colleague's change unseen, and an edit ends an approval", async () => {
  const user = await enlist();
  const colleague = await enlist(['enterprise_user'], user.tenantId);
  const form = await answerForm(user, FORM);
  const [row, other] = form.rows;
  const changed = (await changeRow(colleague, form, row, { answer: 'yes', text: 'Since May.' })).body;
  expect(changed).toMatchObject({ value: 'Yes', revision: row.revision + 1 });
  expect((await changeRow(user, form, row, { answer: 'no' })).status).toBe(409);
  expect((await approve(user, form, [other, row])).status).toBe(409);

  await approve(user, form, [changed]);
  const [approved] = (await read(user, form)).rows;
  const assigned = (await changeRow(user, form, approved, { assigneeId: colleague.id, comment: 'True?' })).body;
  expect(assigned).toMatchObject({
    approval: { by: { id: user.id } },
    assignee: { id: colleague.id },
    comments: [{ by: { id: user.id }, text: 'True?' }],
  });
  expect(JSON.stringify((await colleague.get('/api/notifications')).body)).toContain(
    `/portal/questionnaires/${form.id}?row=${row.key}`,
  );
  expect((await changeRow(user, form, assigned, { assigneeId: (await enlist()).id })).status).toBe(400);
  expect((await changeRow(user, form, assigned, { option: 'Maybe' })).status).toBe(400);

  expect((await changeRow(colleague, form, assigned, { text: 'Since June.' })).body.approval).toBeUndefined();
  expect(await approvedOf(user)).toEqual([]);
});

test('a later form reuses an approved answer, which is flagged once it is old or its source changes', async () => {
  const { user, form, document } = await withPolicy();
  await approve(user, form, [(await changeRow(user, form, form.rows[0], { text: 'With hardware keys.' })).body]);
  await user.delete(pathOf(form));
  const second = await answerForm(user, csvOf([QUESTIONS[0].toUpperCase(), QUESTIONS[2]]));
  const [answer] = await approvedOf(user);
  expect(second.rows[0]).toMatchObject({
    draft: { answer: 'yes', text: 'With hardware keys.' },
    reused: { question: QUESTIONS[0], by: { id: user.id }, at: answer.at },
  });
  expect([answer.stale, second.rows[0].approval, second.rows[1].reused]).toEqual([undefined, undefined, undefined]);

  await server.sql("UPDATE approved_answers SET approved_at = now() - interval '366 days' WHERE id = $1", [answer.id]);
  expect((await answerForm(user, FORM)).rows[0].stale).toBe('old');

  await user.post(`/api/library/documents/${document.id}/versions`, formWith('Passwords suffice.', 'security.txt'));
  await processed(user);
  expect((await approvedOf(user))[0].stale).toBe('source_changed');
  const [flagged] = (await read(user, second)).rows;
  expect(flagged.stale).toBe('source_changed');
  await approve(user, second, [flagged]);
  expect((await approvedOf(user)).map(({ stale }) => stale)).toEqual([undefined]);
  expect((await read(user, second)).rows[0].draft.quotes).toEqual([]);

  await user.post(`/api/library/documents/${document.id}/versions`, formWith('Keys are optional.', 'security.txt'));
  await processed(user);
  const [again] = (await read(user, second)).rows;
  expect(again).toMatchObject({ stale: 'source_changed', approval: {} });
  expect((await approve(user, second, [again])).body).toEqual({ count: 1 });
});

test('an answer about remote access is reused in other words, and not for all access', async () => {
  const { user, form } = await withPolicy();
  await approve(user, form, form.rows.slice(0, 2));
  const { rows } = await answerForm(
    user,
    csvOf([
      'Do you require multi-factor authentication for remote access?',
      'Is multi-factor authentication required for all access?',
      'Is multi-factor authentication required?',
      'Are offsite backups encrypted?',
    ]),
  );
  expect(rows.map(({ reused }) => reused?.question)).toEqual([QUESTIONS[0], undefined, undefined, undefined]);
});

test('the profile proves the certificates that it names, until they expire', async () => {
  const admin = await enlist(['org_admin']);
  const setProfile = (days) =>
    admin.send('PUT', '/api/organization/profile', {
      frameworks: ['soc-2'],
      employees: 120,
      certificates: [{ name: 'ISO/IEC 27001:2022', expiresOn: daysFromNow(days) }],
    });
  expect((await setProfile(1)).status).toBe(200);
  const asked = csvOf([
    'Do you hold an ISO 27001 certificate?',
    'Do you hold an ISO 9001 certificate?',
    'Do you have a SOC 2 report?',
    'How many employees do you have?',
  ]);
  const answersOf = ({ rows }) => rows.map(({ draft }) => draft.answer);
  const form = await answerForm(admin, asked);
  expect(answersOf(form)).toEqual(['yes', 'unstated', 'unstated', 'yes']);
  const [held, , , size] = form.rows;
  expect(held.draft.quotes).toMatchObject([{ file: 'Organisation profile', text: expect.stringContaining('27001') }]);
  expect(size.draft.text).toContain('120');
  await approve(admin, form, [held, size]);
  const unsealed = await server.sql('SELECT document_ids FROM approved_answers WHERE tenant_id = $1', [admin.tenantId]);
  expect(unsealed).toEqual([{ document_ids: [] }, { document_ids: [] }]);

  await setProfile(-1);
  expect((await read(admin, form)).rows.flatMap(({ id, stale }) => (stale ? id : []))).toEqual([held.id]);
  expect(answersOf(await answerForm(admin, asked))).toEqual(['unstated', 'unstated', 'unstated', 'yes']);
});

test('replies go to the chat model only if the organisation allows it, masked, and come back checked', async () => {
  const admin = await enlist(['org_admin']);
  await upload(admin, 'security.txt', POLICY);
  const form = await answerForm(admin, FORM);
  expect(provider.requests).toEqual([]);
  async function draftAgain(reply) {
    provider.reply = reply;
    provider.requests.length = 0;
    await admin.post(`${pathOf(form)}/start`);
    return (await drafted(admin, form.id)).rows.slice(0, 2).map(({ draft }) => [draft.text, draft.isPolished]);
  }
  const plain = [MFA, 'We do not encrypt backups.'].map((text) => [text, undefined]);

  const maskingTerms = { always: ['remote access'], never: [] };
  await admin.send('PUT', '/api/enterprise/rules', { polishReplies: true, maskingTerms });
  const reword = ({ body }) => body.messages.at(-1).content.replace(/Multi(.*) is required/, 'We require multi$1');
  expect(await draftAgain((request, count) => (count === 1 ? reword(request) : 'We encrypt backups.'))).toEqual([
    ['We require multi-factor authentication for all remote access.', true],
    plain[1],
  ]);
  expect(provider.requests).toHaveLength(2);
  expect(provider.requests.map(({ raw }) => raw).join()).not.toMatch(/remote access|security\.txt|visitors/);
  const audited = "SELECT details FROM audit_entries WHERE tenant_id = $1 AND action = 'questionnaire.polished'";
  const entries = await server.sql(audited, [admin.tenantId]);
  expect(entries.reduce((sum, { details }) => sum + details.sentOut, 0)).toBe(2);

  // The first widens the promise. The second has the right words, so only the judge can refuse it.
  const wrong = ['We require multi-factor authentication for all access.', 'We do encrypt backups. We do not.'];
  expect(await draftAgain((_, count) => wrong[count - 1])).toEqual(plain);
  expect(provider.requests).toHaveLength(2);

  expect(await draftAgain(() => ({ status: 401, body: '{}' }))).toEqual(plain);
  expect(provider.requests).toHaveLength(1);
});

test('a draft is flagged when its source changes, and drafting again spares what a person wrote', async () => {
  const { user, form, document } = await withPolicy();
  await changeRow(user, form, form.rows[2], { answer: 'yes' });
  await user.post(
    `/api/library/documents/${document.id}/versions`,
    formWith('All backups are encrypted.', 'security.txt'),
  );
  await processed(user);
  expect((await read(user, form)).rows[1].stale).toBe('source_changed');
  await user.post(`${pathOf(form)}/start`);
  const { rows } = await drafted(user, form.id);
  expect(rows.map(({ draft, stale }) => stale ?? draft.answer)).toEqual(['unstated', 'yes', 'yes']);
});

test('"N/A" chosen in place of a yes is no yes in a later form', async () => {
  const { user } = await withPolicy();
  const form = await answerForm(
    user,
    readFileSync(packagePath('content/demo-forms/Customer-questionnaire.xlsx')),
    'form.xlsx',
  );
  const row = (await changeRow(user, form, form.rows[0], { option: 'N/A', text: '' })).body;
  await approve(user, form, [row]);
  expect((await answerForm(user, FORM)).rows[0]).toMatchObject({ value: 'N/A', draft: { answer: 'unstated' } });
});

test('a deleted document is no longer quoted', async () => {
  const { user, form, document } = await withPolicy();
  await approve(user, form, [form.rows[0]]);
  await user.delete(`/api/library/documents/${document.id}`);
  const [kept, dropped] = (await read(user, form)).rows;
  expect(kept.draft).toMatchObject({ answer: 'yes', quotes: [] });
  expect(dropped.draft).toMatchObject({ answer: 'unstated', text: '', quotes: [] });
  expect((await approvedOf(user))[0].stale).toBe('source_changed');
});

test('a filled form keeps its answers, and can seed the approved ones', async () => {
  const user = await enlist();
  const filled = await answerForm(user, FILLED_FORM);
  expect(filled.counts).toMatchObject({ rows: 3, filled: 2 });
  expect((await changeRow(user, filled, filled.rows[0], { answer: 'no' })).status).toBe(409);
  expect((await user.get(`${pathOf(filled)}/export`)).body).toContain('Yes,Renewed each January.');
  expect((await user.post(`${pathOf(filled)}/keep-filled`)).body).toEqual({ count: 2 });

  const again = csvOf(['Do you hold cyber insurance?', 'Do you sell customer data?']);
  expect((await answerForm(user, again)).rows.map(({ draft }) => [draft.answer, draft.text])).toEqual([
    ['yes', 'Renewed each January.'],
    ['no', ''],
  ]);
  expect((await answerForm(await enlist(), again)).rows[0].reused).toBeUndefined();
  for (const { id } of await approvedOf(user)) await user.delete(`/api/approved-answers/${id}`);
  expect((await answerForm(user, again)).rows[0].draft.answer).toBe('unstated');
});

test('an unanswered row becomes one task, for its assignee, which goes with the form', async () => {
  const user = await enlist();
  const colleague = await enlist(['enterprise_user'], user.tenantId);
  const form = await answerForm(user, FORM);
  const row = (await changeRow(user, form, form.rows[2], { assigneeId: colleague.id })).body;
  const make = () => user.post(`${pathOf(form)}/tasks`, { keys: [row.key], dueDate: '2099-01-01' });
  const tasks = async () => (await user.get('/api/tasks')).body.tasks;
  expect([(await make()).body.count, (await make()).body.count]).toEqual([1, 0]);
  expect(await tasks()).toMatchObject([{ title: QUESTIONS[2], clause: row.key, owner: { id: colleague.id } }]);
  expect((await read(user, form)).rows.map(({ hasTask }) => hasTask)).toEqual([false, false, true]);

  expect((await colleague.delete(pathOf(form))).status).toBe(403);
  await user.delete(pathOf(form));
  expect(await tasks()).toEqual([]);
});

test('an API key drafts and cannot approve, and an auditor sees no form', async () => {
  const user = await enlist();
  const scope = { tenantId: user.tenantId, actor: { kind: 'user', id: user.id }, roles: ['enterprise_user'] };
  const { key } = await createApiKey(server.platform, scope, { name: 'Ours', scope: 'write' });
  const script = server.client({ headers: { authorization: `Bearer ${key}` } });
  const form = await answerForm(script, FORM);
  expect([401, 403]).toContain((await approve(script, form, form.rows)).status);
  expect((await (await enlist(['auditor'], user.tenantId)).get(pathOf(form))).status).toBe(403);
});

test("a form is sealed at rest, and in the organisation's export", async () => {
  const user = await enlist(['org_admin']);
  const form = await answerForm(user, FILLED_FORM, 'insurer.csv');
  await user.post(`${pathOf(form)}/keep-filled`);
  for (const table of ['questionnaires', 'questionnaire_rows', 'approved_answers', 'audit_entries']) {
    const stored = await server.sql(`SELECT * FROM ${table} WHERE tenant_id = $1`, [user.tenantId]);
    expect(stored.length).toBeGreaterThan(0);
    const bytes = stored
      .flatMap(Object.values)
      .map((value) => (value instanceof Uint8Array ? Buffer.from(value).toString() : JSON.stringify(value)));
    expect(bytes.join(), table).not.toMatch(/insur/);
  }
  const { tables } = (await user.get('/api/data/organization/export')).body;
  expect(JSON.stringify(tables.approved_answers)).toContain('Renewed each January.');
  expect(tables.questionnaire_rows).toHaveLength(3);
});

test("an erased member's work on a form stays without their name, and an erased organisation's goes", async () => {
  const admin = await enlist(['org_admin']);
  const leaver = await enlist(['enterprise_user'], admin.tenantId);
  const form = await answerForm(leaver, FORM);
  const change = { answer: 'yes', text: 'Since May.', comment: 'Checked.', assigneeId: leaver.id };
  await approve(leaver, form, [(await changeRow(leaver, form, form.rows[0], change)).body]);
  expect((await read(admin, form)).rows[0].approval.by.name).toEqual(expect.any(String));

  expect((await admin.post('/api/data/erase', { email: leaver.email })).status).toBe(200);
  const gone = { id: leaver.id, name: null };
  const { rows, people } = await read(admin, form);
  expect(rows[0]).toMatchObject({ approval: { by: gone }, assignee: gone, comments: [{ by: gone }] });
  expect(people.map(({ id }) => id)).toEqual([admin.id]);
  expect((await answerForm(admin, FORM)).rows[0]).toMatchObject({
    reused: { by: gone },
    draft: { text: 'Since May.' },
  });
  expect((await admin.get('/api/data/organization/export')).bytes.toString()).not.toContain(leaver.email);

  const name = (await organizationNames(server.platform, [admin.tenantId])).get(admin.tenantId);
  expect((await admin.post('/api/data/organization/erase', { name })).status).toBe(200);
  for (const table of ['questionnaires', 'questionnaire_rows', 'approved_answers', 'files'])
    expect(await server.sql(`SELECT id FROM ${table} WHERE tenant_id = $1`, [admin.tenantId]), table).toEqual([]);
});

test('files that cannot be read, or are over a limit, are refused with a reason', async () => {
  const user = await enlist();
  const refusal = async (contents, name) => {
    const { status, body } = await user.post('/api/questionnaires', formWith(contents, name));
    expect(status, name).toBeGreaterThanOrEqual(400);
    expect(status, name).toBeLessThan(500);
    return body.error;
  };
  await refusal('PK and no more', 'cut.xlsx');
  await refusal('', 'empty.csv');
  expect(await refusal('%PDF-1.7', 'form.pdf')).toMatch(/xlsx/i);
  expect(await refusal(Buffer.alloc(MAX_FORM_BYTES + 1, 'a'), 'large.csv')).toContain('10 MB and 3,000 questions');
  const many = Array.from({ length: MAX_FORM_ROWS + 1 }, (_, at) => `Is system ${at} backed up?`);
  expect(await refusal(csvOf(many), 'long.csv')).toMatch(/3,?000/);

  const { id } = await addForm(user, FORM);
  const fill = `WITH copies AS (
      INSERT INTO files SELECT (jsonb_populate_record(files, jsonb_build_object('id', gen_random_uuid()))).*
      FROM files, generate_series(2, ${MAX_QUESTIONNAIRES}) WHERE tenant_id = $2 RETURNING id)
    INSERT INTO questionnaires SELECT tenant_id, copies.id, copies.id, head, status, 0, created_by
    FROM questionnaires, copies WHERE questionnaires.id = $1`;
  await server.sql(fill, [id, user.tenantId]);
  expect(await refusal(FORM, 'one-more.csv')).toContain(`at most ${MAX_QUESTIONNAIRES}`);
});
