import { afterAll, expect, test } from 'vitest';
import { readDocument } from '../../../src/engine/documents/read-document.js';
import { readXlsx } from '../../../src/engine/tables/read-xlsx.js';
import { adoptPolicy } from '../../../src/server/demo/adopt-policy.js';
import { PASSWORD_POLICY } from '../../support/inputs/sample-policies.js';
import { assess, formWith, poll, processed, settled, upload } from '../../support/library-client.js';
import { startMailServer } from '../../support/loopback/mail-server.js';
import { addAccount } from '../../support/real-accounts.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const mailServer = await startMailServer();
afterAll(() => mailServer.close());
const server = useTestServer({
  features: [testAccounts],
  env: { SMTP_URL: mailServer.url, PUBLIC_URL: 'https://example.com' },
});

async function join(role, organization = undefined) {
  const { id, email, organizationId: tenantId } = await addAccount(server, [role], organization);
  return Object.assign(await signIn(server, { id, tenantId, roles: [role] }), { email });
}

const tokenIn = (text) => text.match(/acknowledge\?token=([\w.-]+)/)[1];
const follow = (step, token) => server.client().post(`/api/acknowledgement/${step}`, { token });

test('a template is filled from the profile, refuses nonsense, keeps shared answers and becomes a Word file', async () => {
  const admin = await join('org_admin');
  const id = 'access-control-policy';
  const fill = (values = {}, language = undefined) => admin.post('/api/templates/fill', { id, values, language });
  expect((await admin.get('/api/templates')).body.templates).toContainEqual(
    expect.objectContaining({ id, title: 'Access control policy', group: 'security' }),
  );

  expect((await fill()).body.text).toMatch(/how Example Ltd decides.*Security lead\*\* \(Chief Technology Officer\)/s);
  expect((await admin.send('PUT', '/api/organization/profile', { employees: 120 })).status).toBe(200);
  const { text } = (await fill({ leaver_deadline: '4 hours', organisation: '<b>A</b> [x](y)' })).body;
  expect(text).toContain('(Information Security Manager)');
  expect(text).toContain('revoked within 4 hours of');
  expect(text).toContain('how \\<b\\>A\\</b\\> \\[x\\](y) decides');

  for (const values of [{ security_lead: 'annually' }, { leaver_deadline: '12 months' }, { nothing: 'x' }]) {
    expect((await fill(values)).status).toBe(400);
  }
  expect((await fill({ password_length: '4' })).body.error).toContain('choose one of 12, 14, 15, 16');
  expect((await admin.post('/api/templates/fill', { id: '../blanks' })).status).toBe(404);

  const values = { security_lead: 'ciso', dormant_period: '30 days' };
  expect((await admin.send('PUT', '/api/templates/answers', { id, values })).status).toBe(200);
  const { blanks } = (await fill({}, 'de')).body;
  const blank = (name) => blanks.find((each) => each.id === name);
  expect([blank('security_lead').value, blank('dormant_period').value]).toEqual(['ciso', '90 days']);
  expect(blank('leaver_deadline').choices.at(-1)).toEqual({ value: '3 days', text: 'innerhalb von 3 Tagen' });

  const { bytes } = await admin.post('/api/templates/docx', { text });
  const word = await readDocument(bytes, 'policy.docx');
  expect(word.text).toContain('how <b>A</b> [x](y) decides');
  expect(word.blocks.filter(({ kind }) => kind === 'list-item')).toHaveLength(text.match(/^- /gm).length);
  expect((await admin.post('/api/templates/docx', { text: 'x'.repeat(100_001) })).status).toBe(400);
});

test('a draft in the chat has the name, the profile and the earlier answers', async () => {
  const admin = await join('org_admin');
  await admin.send('PUT', '/api/organization/profile', { employees: 120 });
  await admin.send('PUT', '/api/templates/answers', {
    id: 'access-control-policy',
    values: { leaver_deadline: '4 hours' },
  });
  const query = 'Could you please write an access control policy for us? Thanks!';
  const { response } = (await admin.post('/api/enterprise/chat', { query, aiManager: 'compliance' })).body;
  expect(response).toMatch(/how Example Ltd decides.*Information Security Manager.*revoked within 4 hours/s);
});

test('"annually" in every blank of the missing text does not raise the score', async () => {
  const user = await join('enterprise_user');
  const { id, readiness } = await assess(user, 'iso-27001');
  const { bytes } = await user.post(`/api/assessments/${id}/draft`, {
    clauses: ['4.3', '5.3', 'A.5.2', 'A.5.25', 'A.8.17'],
  });
  const { text } = await readDocument(bytes, 'draft.docx');
  const sentences = text.split('\n').filter((line) => /^\[DRAFT\] .*\[/.test(line));
  async function scoreWith(fill) {
    const adopted = sentences.map((line) => line.replace('[DRAFT] ', '').replace(/\[([^\]]+)\]/g, fill));
    await upload(user, 'draft.txt', adopted.join('\n\n'), { sameName: 'new_version' });
    await processed(user);
    return (await settled(user, id)).readiness;
  }
  expect(await scoreWith('annually')).toEqual(readiness);
  const sensible = (_, blank) =>
    ({ role: 'The CTO', frequency: 'annually' })[blank.split(':')[0].toLowerCase()] ?? blank;
  expect((await scoreWith(sensible)).percent).toBeGreaterThan(readiness.percent);
});

test('a version is approved by a named steward, and an assessment tells it from a draft', async () => {
  const author = await join('enterprise_user');
  const reviewer = await join('enterprise_oversight', author.tenantId);
  const [name] = reviewer.email.split('@');
  const { versionId, document } = (await upload(author, 'passwords.txt', PASSWORD_POLICY)).body;
  const approval = `/api/library/versions/${versionId}/approval`;
  const first = await assess(author, 'iso-27001');
  const read = async () => {
    const { clauses, documents, readiness } = await settled(author, first.id);
    const basisOf = (id) => clauses.find(({ clause }) => clause === id).basis;
    return [basisOf('A.5.17'), basisOf('A.7.12'), documents[0].approval?.by.name, readiness.percent];
  };
  const { percent } = first.readiness;
  expect(await read()).toEqual(['draft', undefined, undefined, percent]);

  expect([document.canApprove, (await author.post(approval, {})).status]).toEqual([false, 403]);
  const [version] = (await reviewer.post(approval, { note: 'Board, item 4' })).body.versions;
  expect(version.approval).toMatchObject({ version: 1, note: 'Board, item 4', by: { name } });
  expect(version.approval).not.toHaveProperty('digest');
  expect((await reviewer.post(approval, {})).status).toBe(409);
  expect(await read()).toEqual(['approved', undefined, name, percent]);

  await author.post(
    `/api/library/documents/${document.id}/versions`,
    formWith(`${PASSWORD_POLICY}\nNew.`, 'passwords.txt'),
  );
  const [{ versions }] = await processed(author);
  expect(versions.map((each) => each.approval?.version)).toEqual([undefined, 1]);
  expect(await read()).toEqual(['draft', undefined, undefined, percent]);

  await reviewer.post(`/api/library/versions/${versions[0].id}/approval`, {});
  expect((await reviewer.delete(approval)).body.versions.map((each) => each.approval?.version)).toEqual([2, undefined]);
  await author.delete(`/api/library/documents/${document.id}`);
  expect(await server.sql('SELECT FROM approvals WHERE tenant_id = $1', [author.tenantId])).toEqual([]);
});

test('staff acknowledge the version in force through personal links, and its owner sees who has not', async () => {
  const admin = await join('org_admin');
  const colleague = await join('enterprise_user', admin.tenantId);
  const { versionId, document } = (await upload(admin, 'Desks.md', '# Desks\n\nDesks are cleared each evening.')).body;
  const list = `/api/library/versions/${versionId}/acknowledgements`;
  const people = [
    { name: 'Ana Example', email: 'ana@example.com' },
    { name: 'Ana Again', email: 'ANA@example.com' },
    { name: '=Bo Example' },
    { name: 'Cy Example', email: 'cy@refused.example' },
    { name: 'Di Example', email: colleague.email },
  ];
  expect((await admin.post(list, { people })).status).toBe(409);
  await admin.post(`/api/library/versions/${versionId}/approval`, {});
  expect((await colleague.post(list, { people })).status).toBe(403);
  expect((await admin.post(list, { people: [{ name: 'X', email: 'no address' }] })).status).toBe(400);
  expect([(await admin.get(list)).body.suggested.length, (await colleague.get(list)).body.suggested]).toEqual([2, []]);
  await admin.post(list, { people });
  await admin.post(list, { people });
  const mailed = await poll(admin, list, (body) => body.people.every(({ mail }) => mail !== 'waiting'));
  expect(mailed.people.map(({ mail }) => mail)).toEqual(['none', 'sent', 'failed', 'sent']);
  expect(mailServer.mails.map(({ text }) => text).join()).not.toContain('Desks');
  expect((await admin.post(`${list}/remind`)).body).toEqual({ reminded: 1 });

  const ana = tokenIn(mailServer.mails.find(({ to }) => /^ana@/i.test(to)).text);
  expect((await follow('read', ana)).body).toMatchObject({
    organization: 'Example Ltd',
    text: '# Desks\n\nDesks are cleared each evening.',
    acknowledgedAt: null,
  });
  expect((await follow('file', ana)).body).toContain('Desks are cleared');
  const { acknowledgedAt } = (await follow('confirm', ana)).body;
  expect((await follow('confirm', ana)).body.acknowledgedAt).toBe(acknowledgedAt);
  const [bo, , cy] = mailed.people;
  expect((await follow('confirm', ana.replace(/^[^.]+/, bo.id))).body.code).toBe('invalid_link');

  expect((await colleague.post(`${list}/links`, {})).status).toBe(403);
  const { links } = (await admin.post(`${list}/links`, { ids: [bo.id, cy.id] })).body;
  const tokenOf = ({ id }) => tokenIn(links.find((link) => link.id === id).link);
  const [{ rows }] = readXlsx((await admin.get(`${list}/export`)).bytes);
  expect(rows.slice(1).map(([, , name, , , when, shown]) => [name, when === 'Not yet', shown])).toEqual([
    ['=Bo Example', true, 'Yes'],
    ['Cy Example', true, 'Yes'],
    ['Di Example', true, 'No'],
    ['Ana Again', false, 'No'],
  ]);

  await server.sql("UPDATE acknowledgements SET expires_at = now() - interval '1 day' WHERE id = $1", [cy.id]);
  expect((await follow('read', tokenOf(cy))).body.code).toBe('invalid_link');
  await admin.post(`${list}/links`, { ids: [cy.id] });
  expect((await follow('read', tokenOf(cy))).status).toBe(200);
  await admin.delete(`/api/library/acknowledgements/${cy.id}`);
  expect((await follow('read', tokenOf(cy))).body.code).toBe('invalid_link');
  expect((await admin.post('/api/data/erase', { email: colleague.email })).status).toBe(200);
  expect((await processed(admin))[0].versions[0].acknowledged).toEqual({ done: 1, total: 2 });

  // A newer draft changes nothing for staff until it is approved.
  const next = await admin.post(
    `/api/library/documents/${document.id}/versions`,
    formWith('Desks are locked.', 'Desks.md'),
  );
  expect((await follow('read', tokenOf(bo))).body.standing).toBe('in_force');
  await admin.post(`/api/library/versions/${next.body.versionId}/approval`, {});
  const { standing, text } = (await follow('read', tokenOf(bo))).body;
  expect([standing, text]).toEqual(['replaced', undefined]);
  expect([(await follow('confirm', tokenOf(bo))).status, (await follow('file', tokenOf(bo))).status]).toEqual([
    409, 409,
  ]);
  const { suggested } = (await admin.get(`/api/library/versions/${next.body.versionId}/acknowledgements`)).body;
  expect(suggested.map(({ name }) => name).sort()).toEqual(['=Bo Example', 'Ana Again']);

  const entries = await server.sql('SELECT * FROM audit_entries WHERE tenant_id = $1', [admin.tenantId]);
  expect(entries.filter(({ action }) => action === 'document.acknowledged')).toHaveLength(1);
  expect(JSON.stringify([entries, server.logs])).not.toMatch(/Ana |ana@|Bo Example/i);
});

test("the demo's policy is approved and partly acknowledged", async () => {
  const author = await join('enterprise_user');
  const sendAs = (client) => async (path, body) => Response.json((await client.post(path, body)).body);
  await adoptPolicy(sendAs(author), sendAs(await join('enterprise_oversight', author.tenantId)));
  const [{ versions }] = (await author.get('/api/library/documents')).body.documents;
  expect(versions).toMatchObject([{ approval: { version: 1 }, acknowledged: { done: 3, total: 5 } }]);
});
