import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REGISTERS } from '../../../src/contract/registers/registers.js';
import { INCIDENT_EVENTS, REQUEST_EVENTS } from '../../../src/engine/decisions/deadline-rules.js';
import { readXlsx } from '../../../src/engine/tables/read-xlsx.js';
import { ownWorkOf } from '../../../src/server/questions/own-work-of.js';
import { forgetIndexes, indexedVersion } from '../../../src/server/registers/lists/read-index.js';
import { tendIndexes } from '../../../src/server/registers/lists/tend-indexes.js';
import { remindEntryOwners } from '../../../src/server/registers/remind-owners.js';
import { buildWorkbook } from '../../support/inputs/build-workbook.js';
import { formWith } from '../../support/library-client.js';
import { addAccount } from '../../support/real-accounts.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const urlOf = ({ register, id }) => `/api/registers/${register}/${id}`;
const titles = ({ entries }) => entries.map(({ title }) => title);

async function enlist(roles = ['org_admin'], organizationId = undefined) {
  const account = await addAccount(server, roles, organizationId);
  const client = await signIn(server, { roles, id: account.id, tenantId: account.organizationId });
  return Object.assign(client, {
    add: async (register, body) => (await client.post(`/api/registers/${register}`, body)).body,
    list: async (register, query = '') => (await client.get(`/api/registers/${register}?${query}`)).body,
    change: (entry, body) => client.send('PATCH', urlOf(entry), body),
    import: (register, ...form) => client.post(`/api/registers/${register}/import`, formWith(...form)),
    export: async (register, query = '') =>
      readXlsx((await client.get(`/api/registers/${register}/export?${query}`)).bytes),
  });
}

test('every declaration has its words, and names only its own fields and known events', () => {
  const terms = JSON.parse(readFileSync('content/locales/en/register-terms.json', 'utf8'));
  for (const { fields, states, flags = {}, reports = {}, needs, due } of Object.values(REGISTERS)) {
    const declared = Object.values(fields);
    const wanted = {
      fields: [...Object.keys(fields), ...Object.values(reports).flatMap(({ columns }) => columns)],
      options: declared.flatMap(({ options = [] }) => options),
      headings: declared.flatMap(({ heading }) => heading ?? []),
      states,
      flags: Object.keys(flags),
      reports: Object.keys(reports),
    };
    for (const [group, keys] of Object.entries(wanted)) expect(keys.filter((key) => !terms[group][key])).toEqual([]);
    expect(
      [...needs.flatMap((rule) => rule.fields), ...due.map(({ field }) => field)].filter((name) => !fields[name]),
    ).toEqual([]);
  }
  expect(REGISTERS.incidents.fields.events.options).toEqual(INCIDENT_EVENTS);
  expect(REGISTERS.requests.fields.right.options).toEqual(REQUEST_EVENTS);
});

test('a risk is scored, treated and accepted by its owner, and the acceptance lapses with its grounds', async () => {
  const admin = await enlist();
  const owner = await enlist(['enterprise_user'], admin.tenantId);
  await admin.send('PUT', '/api/organization/profile', { sector: 'health', dataRole: 'controller' });
  const starters = (await admin.get('/api/registers/risks/starters')).body;
  const suits = (id) => starters.find((risk) => risk.id === id).suits;
  expect(['health-records', 'code-flaw', 'sub-processor', 'card-data'].map(suits)).toEqual([true, false, false, false]);
  expect(
    starters.flatMap(({ clauses }) => clauses).filter((key) => !server.platform.engine.knowledge.clauseAt(key)),
  ).toEqual([]);
  const addStarters = async () =>
    (await admin.post('/api/registers/risks/starters', { ids: ['phishing', 'ransomware'] })).body.count;
  expect([await addStarters(), await addStarters()]).toEqual([2, 0]);

  const [risk] = (await admin.list('risks', 'search=RANSOM')).entries;
  expect((await admin.change(risk, { state: 'treated' })).body.error).toMatch(/still needs: Likelihood, Impact, /);
  expect((await admin.change(risk, { values: { likelyhood: 3 } })).status).toBe(400);
  expect((await admin.change(risk, { clauses: ['iso-27001:A.99'] })).status).toBe(400);
  const values = {
    ...{ likelihood: 4, impact: 5, scoreReason: 'Zanzibar had it twice', treatment: 'reduce', treatBy: inDays(-1) },
    ...{ treatmentPlan: '=Offline copies', residualLikelihood: 2, residualImpact: 3, residualReason: 'A day is lost' },
  };
  const treated = (await admin.change(risk, { state: 'in_treatment', ownerId: owner.id, values, revision: 1 })).body;
  expect(treated).toMatchObject({
    scores: { inherent: 20, residual: 6 },
    due: { id: 'treatBy', overdue: true },
    canAccept: false,
  });
  expect((await owner.change(risk, { title: 'Stale', revision: 1 })).body.code).toBe('changed_meanwhile');
  expect((await admin.list('risks')).counts).toMatchObject({
    all: 2,
    overdue: 1,
    'inherent:4x5': 1,
    'residual:medium': 1,
  });
  expect((await owner.get('/api/notifications')).body.notifications[0]).toMatchObject({
    kind: 'entry_assigned',
    subject: { id: risk.id },
  });

  const scope = {
    tenantId: owner.tenantId,
    actor: { kind: 'user', id: owner.id },
    roles: ['enterprise_user'],
    plan: 'enterprise',
  };
  const told = (name, roles = scope.roles) => ownWorkOf(server.platform, { ...scope, roles }, 'de')?.list(name);
  const late = { dueOn: inDays(-1), overdue: true };
  expect(await told('risks')).toMatchObject({
    open: 2,
    overdue: 1,
    items: [{ ...late, detail: expect.stringContaining('Restrisiko 6') }, { overdue: false }],
  });
  expect(await told('due')).toMatchObject({ open: 1, items: [late] });
  expect(await told('risks', ['expert_hitl'])).toBeUndefined();

  const accept = (client, revision) =>
    client.post(`${urlOf(risk)}/accept`, { reason: 'Within our appetite', revision });
  expect([(await accept(admin, 2)).status, (await accept(owner, 1)).status]).toEqual([403, 409]);
  expect((await accept(owner, 2)).body.acceptance.by.id).toBe(owner.id);
  const [{ rows }] = await admin.export('risks', 'report=treatment_plan');
  expect(rows.length).toBe(2);
  expect(rows[1].join('|')).toMatch(
    /^R-2\|Ransomware.*\|20 Critical\|Reduce\|=Offline copies\|ISO.* A\.8\.7;.*\|6 Medium\|.*Within our appetite$/,
  );
  expect((await admin.change(risk, { nextReview: inDays(90) })).body.flags).toEqual(['accepted']);
  const { acceptance, history } = (await admin.change(risk, { values: { residualImpact: 4 } })).body;
  expect([acceptance, history.map(({ kind }) => kind)]).toEqual([
    undefined,
    ['lapsed', 'changed', 'changed', 'accepted', 'changed', 'created'],
  ]);
  expect(history[1].changes).toEqual([{ field: 'residualImpact', from: 3, to: 4 }]);

  const stored = await server.sql(`SELECT encode(body, 'escape') FROM register_entries UNION ALL
    SELECT encode(body, 'escape') FROM register_events UNION ALL SELECT details::text FROM audit_entries`);
  expect(JSON.stringify([stored, server.logs])).not.toMatch(/Zanzibar|Ransomware|appetite/);
});

test('a spreadsheet is imported once with no cell lost, and is searched, paged, changed in bulk and read back', async () => {
  const user = await enlist();
  const workbook = buildWorkbook({
    Cover: [['Our suppliers']],
    Liste: [
      ['Stand 2026'],
      ['Lieferant', 'Stufe', 'Vertrag läuft ab', 'Kostenstelle', 'Unterauftragsverarbeiter', 'Land'],
      ['Müller Hosting', 'Kritisch', '31.12.2090', 'K-17', 'Ja', 'Köln'],
      ['北京云', 'sehr', '01/02/2027'],
      ['', 'Wichtig'],
    ],
  });
  expect((await user.import('suppliers', workbook, 'a.xlsx', { preview: true })).body.imported).toBe(2);
  expect((await user.list('suppliers')).total).toBe(0);
  const { warnings } = (await user.import('suppliers', workbook, 'a.xlsx')).body;
  expect(warnings.map(({ row, problem }) => `${row} ${problem}`)).toEqual([
    '4 unreadable',
    '4 unreadable',
    '5 untitled',
  ]);
  const [cloud, host] = (await user.list('suppliers')).entries;
  expect(cloud.values).toEqual({ description: 'Stufe: sehr\nVertrag läuft ab: 01/02/2027' });
  expect(host).toMatchObject({
    flags: ['no_agreement', 'incomplete'],
    missing: ['service'],
    due: { at: '2090-12-31T23:59:59.999Z' },
  });
  expect((await user.import('suppliers', workbook, 'a.xlsx')).body).toMatchObject({ imported: 0, known: 2 });
  expect(
    (await user.export('suppliers', 'report=sub_processors'))[0].rows.slice(1).map((row) => row.filter(Boolean)),
  ).toEqual([['Müller Hosting', 'Köln']]);
  const { bytes } = await user.get('/api/registers/suppliers/export', { headers: { 'accept-language': 'ar' } });
  expect((await user.import('suppliers', bytes, 'own.xlsx')).body).toMatchObject({
    imported: 0,
    known: 2,
    warningCount: 0,
  });
  for (const [file, name, status] of [
    ['a,b\n1,2', 'a.csv', 422],
    ['%PDF-1.4', 'a.pdf', 415],
    [`Title\n${'x\n'.repeat(20_001)}`, 'a.csv', 409],
  ])
    expect((await user.import('suppliers', file, name)).status).toBe(status);

  await user.import(
    'suppliers',
    `Title\n${Array.from({ length: 520 }, (_, at) => `Vendor ${at + 1}`).join('\n')}`,
    'many.csv',
  );
  expect(titles(await user.list('suppliers', 'search=vendor&sort=title&offset=518'))).toEqual([
    'Vendor 519',
    'Vendor 520',
  ]);
  for (const search of ['muller k-17', '京云'])
    expect((await user.post('/api/registers/suppliers/search', { search })).body.total).toBe(1);

  const bulk = (ids, change) => user.post('/api/registers/suppliers/bulk', { ids, change });
  expect((await bulk([cloud.id, host.id], { values: { location: null } })).status).toBe(400);
  expect((await bulk([cloud.id, host.id], { state: 'ended', values: { tier: 'standard' } })).body).toEqual({
    count: 2,
  });
  expect((await user.list('suppliers', 'filter=state:ended&filter=tier:standard')).total).toBe(2);

  const risk = await user.add('risks', { title: 'Lock-in', entryIds: [host.id] });
  expect((await user.get(urlOf(host))).body.links.from).toMatchObject([{ reference: 'R-1' }]);
  await user.post('/api/tasks', { subject: { kind: 'register_entry', id: host.id }, dueDate: inDays(3) });
  const stranger = await enlist();
  expect((await stranger.post('/api/registers/risks', { title: 'Ours', entryIds: [host.id] })).status).toBe(400);
  expect(
    (await stranger.post('/api/tasks', { subject: { kind: 'register_entry', id: host.id }, dueDate: inDays(3) }))
      .status,
  ).toBe(404);
  expect((await stranger.post('/api/registers/suppliers/bulk-delete', { ids: [host.id] })).status).toBe(404);
  expect((await (await enlist(['enterprise_user'], user.tenantId)).delete(urlOf(host))).status).toBe(403);
  await user.post('/api/registers/suppliers/bulk-delete', { ids: [host.id] });
  expect((await user.list('suppliers', 'search=muller')).total).toBe(0);
  expect((await user.get('/api/tasks')).body.tasks).toEqual([]);
  expect((await user.change(risk, { title: 'Still ours' })).body.entryIds).toEqual([]);
});

test("a supplier's agreement is reviewed in place, and stays out of the library", async () => {
  const user = await enlist();
  const supplier = await user.add('suppliers', { title: 'Example Hosting' });
  const text =
    'Data Processing Agreement\n\nThe processor shall process personal data only on documented instructions from the controller.';
  const { agreement } = (await user.post(`${urlOf(supplier)}/agreement`, formWith(text, 'dpa.txt'))).body;
  expect(agreement.analysis.standard.id).toBe('gdpr-dpa');
  expect(agreement.analysis.findings.flatMap(({ quotes }) => quotes.map((quote) => quote.text)).join()).toContain(
    'documented instructions',
  );
  expect((await user.get(`${urlOf(supplier)}/agreement`)).body).toBe(text);
  expect((await user.get('/api/library/documents')).body.documents).toEqual([]);
  await user.delete(urlOf(supplier));
  expect(await server.sql('SELECT id FROM files WHERE tenant_id = $1', [user.tenantId])).toEqual([]);
});

test('a large register opens without its index on the same page and counts, and a search is exported by POST', async () => {
  const user = await enlist();
  const rows = Array.from({ length: 520 }, (_, at) => `Risk ${at};${(at % 5) + 1};3;${inDays((at % 9) - 2)}`);
  await user.import('risks', ['Title;Likelihood;Impact;Next review', ...rows].join('\n'), 'risks.csv');
  const [closed, rescored, deleted] = (await user.list('risks')).entries;
  expect((await user.change(closed, { state: 'closed' })).status).toBe(200);
  await user.change(rescored, { values: { impact: 5 } });
  await user.delete(urlOf(deleted));
  for (const query of ['filter=open', 'sort=oldest&offset=500']) {
    await user.list('risks', 'search=risk');
    const indexed = await user.list('risks', query);
    forgetIndexes(user.tenantId);
    expect(await user.list('risks', query)).toEqual(indexed);
  }
  const { bytes } = await user.post('/api/registers/risks/export', { search: 'risk r-417' });
  expect((await readXlsx(bytes))[0].rows.map(([reference]) => reference).slice(1)).toEqual(['R-417']);

  // It is indexed ahead of a search, follows changes unasked, and leaves memory when another server erases it.
  const tend = (opensAhead) => tendIndexes(server.platform, { opensAhead, signal: new AbortController().signal });
  forgetIndexes(user.tenantId);
  await tend(true);
  const version = indexedVersion(user, 'risks');
  await user.delete(urlOf(closed));
  await tend(false);
  expect(indexedVersion(user, 'risks')).toBeGreaterThan(version);
  await server.sql('DELETE FROM tenants WHERE id = $1', [user.tenantId]);
  await tend(false);
  expect(indexedVersion(user, 'risks')).toBeUndefined();
});

test('an incident counts its deadlines from the profile, drafts its notice, and is not closed over an open duty', async () => {
  const user = await enlist();
  expect((await user.add('incidents', { title: 'Too little known' })).flags).toEqual(['no_deadline']);
  await user.send('PUT', '/api/organization/profile', {
    frameworks: ['iso-27001', 'gdpr', 'nis2'],
    dataRole: 'controller',
  });
  const values = {
    awareAt: '2026-12-01T10:00:00+01:00',
    events: ['personal-data-breach', 'security-incident'],
    peopleAffected: 140,
  };
  expect(
    (await user.post('/api/registers/incidents', { title: 'Soon', values: { awareAt: '2999-01-01T00:00:00Z' } }))
      .status,
  ).toBe(400);
  const incident = await user.add('incidents', {
    title: 'Stolen backup',
    values: { ...values, description: 'A disk went missing.' },
  });
  const timed = ({ dues }) =>
    Object.fromEntries(dues.flatMap(({ id, at, settled }) => (settled ? [] : [[id, at?.slice(0, 16)]])));
  expect(timed(incident)).toEqual({
    'gdpr-individuals': undefined,
    'nis2-recipients': undefined,
    'nis2-early-warning': '2026-12-02T09:00',
    'gdpr-authority': '2026-12-04T09:00',
    'nis2-notification': '2026-12-04T09:00',
    'nis2-final': '2027-01-04T23:59',
  });
  expect((await user.get('/api/due')).body).toMatchObject({
    total: 2,
    overdue: 1,
    items: [{ timing: 'without undue delay', overdue: false }, { at: '2026-12-02T09:00:00.000Z' }],
  });
  const notice = async (deadline) => (await user.get(`${urlOf(incident)}/notice?deadline=${deadline}`)).body;
  expect(await notice('gdpr-authority')).toMatch(
    /^Notification of a.*As controller, Example Ltd notifies.*09:00 UTC.*\[Whether .* late\].*A disk went missing.*; 140/s,
  );
  expect(await notice('gdpr-individuals')).toMatch(/^Important notice.*What happened: A disk went missing/s);
  expect(await notice('nis2-notification')).toMatch(
    /Example Ltd gives this notice under NIS2.*A disk went missing.*140.*Reasons for the delay\n\[to be filled in\]/s,
  );
  expect((await user.get(`${urlOf(incident)}/notice?deadline=gdpr-authority&format=docx`)).body).toMatch(/^PK/);

  const mark = (body) => user.post(`${urlOf(incident)}/deadlines`, body);
  expect((await mark({ deadline: 'gdpr-individuals', outcome: 'not_required' })).status).toBe(400);
  expect(
    timed((await mark({ deadline: 'nis2-notification', outcome: 'met', at: '2026-12-02T08:00:00Z' })).body)[
      'nis2-final'
    ],
  ).toBe('2027-01-02T23:59');
  await user.post(`${urlOf(incident)}/notes`, { text: 'The disk was encrypted.', happenedAt: '2026-12-01T12:00:00Z' });
  const close = (decision, more = {}) =>
    user.change(incident, { state: 'closed', values: { decision, decisionReason: 'Encrypted', ...more } });
  expect((await close('notify')).status).toBe(409);
  expect((await close('do_not_notify', { role: 'processor' })).status).toBe(409);
  expect((await close('do_not_notify')).body.isOpen).toBe(false);
  expect((await user.get('/api/due')).body.total).toBe(0);
  expect((await user.export('incidents'))[1].rows.join('\n')).toMatch(
    /2026-12-01 12:00 UTC.*Note,The disk was encrypted/,
  );

  const member = await enlist(['enterprise_user'], user.tenantId);
  expect((await member.delete(urlOf(await member.add('incidents', { title: 'My own' })))).status).toBe(403);
});

test('a request has a due day that only a timely extension moves, and its owner is reminded once', async () => {
  const user = await enlist();
  const values = { right: 'access-request', receivedOn: '2090-01-31', frameworks: ['gdpr'], role: 'controller' };
  const request = await user.add('requests', { title: 'A copy', values });
  const extend = async (extendedOn) =>
    (await user.change(request, { values: { isExtended: true, extendedOn, extensionReason: 'Many systems' } })).body
      .due;
  expect(
    [request.due, await extend('2090-03-01'), await extend('2090-02-28')].map(({ at }) => at.slice(0, 10)),
  ).toEqual(['2090-02-28', '2090-02-28', '2090-05-01']);

  await user.change(request, { nextReview: inDays(8) });
  const reminders = async () => {
    await remindEntryOwners(server.platform);
    return (await user.get('/api/notifications')).body.notifications.map(
      ({ kind, subject }) => `${kind} ${subject.name}`,
    );
  };
  expect(await reminders()).toEqual([]);
  await server.sql('UPDATE register_entries SET remind_at = now() WHERE id = $1', [request.id]);
  expect([await reminders(), await reminders()]).toEqual([['entry_due D-1 A copy'], ['entry_due D-1 A copy']]);
});

test('an audit follows a catalogue, a nonconformity closes once its action has worked, and all that is due is in one list', async () => {
  const user = await enlist();
  const audit = { name: 'Spring', framework: 'iso-27001', clauses: ['A.5.15', 'A.5.18'], dueDate: inDays(20) };
  expect((await user.post('/api/registers/findings/audits', audit)).body.count).toBe(2);
  expect((await user.post('/api/registers/findings/audits', audit)).status).toBe(409);
  const [rights, access] = (await user.list('findings', 'filter=audit:Spring&filter=flag:unchecked')).entries;
  expect(access.values.description).toMatch(/Check:\n– .*Ask to see:\n– /s);
  expect((await user.change(access, { values: { result: 'conforms' } })).body.state).toBe('closed');
  await user.change(rights, {
    state: 'in_action',
    values: { result: 'major', cause: 'No list', action: 'Keep one', actBy: inDays(-2) },
  });
  expect(
    (await user.change(rights, { state: 'closed', values: { effective: false, effectiveness: 'Sampled ten' } })).status,
  ).toBe(400);

  const activity = await user.add('processing', {
    title: 'Cameras',
    nextReview: inDays(40),
    values: { riskSigns: ['monitoring', 'vulnerable'] },
  });
  expect(activity.flags).toEqual(['impact_assessment_due']);
  expect((await user.change(activity, { state: 'in_use', values: { role: 'processor' } })).body.error).toBe(
    'Cameras still needs: Our name and contacts, Controllers we act for, and Categories of processing.',
  );

  const due = (await user.get('/api/due')).body;
  expect(due).toMatchObject({
    total: 2,
    overdue: 1,
    items: [{ source: 'findings', overdue: true }, { title: 'Internal audit: Spring' }],
  });
  expect((await user.get('/api/due?days=60&sources=processing')).body.items).toMatchObject([{ title: 'Cameras' }]);
  expect((await (await enlist(['enterprise_user'], user.tenantId)).get('/api/due?mine=true')).body.total).toBe(0);
});

test('a task stands alone and recurs, keeping its day through a short month', async () => {
  const user = await enlist();
  expect((await user.post('/api/tasks', { dueDate: '2090-01-31' })).status).toBe(400);
  const first = (await user.post('/api/tasks', { title: 'Review rights', dueDate: '2090-01-31', repeat: 'monthly' }))
    .body;
  const move = ({ id }, status) => user.send('PATCH', `/api/tasks/${id}`, { status });
  const list = async () => (await user.get('/api/tasks')).body.tasks;
  for (const status of ['done', 'open', 'done']) await move(first, status);
  await move((await list())[1], 'done');
  expect((await list()).map(({ dueDate, status }) => `${dueDate} ${status}`)).toEqual([
    '2090-01-31 done',
    '2090-02-28 done',
    '2090-03-31 open',
  ]);
});
