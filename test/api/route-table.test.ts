import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ROLES } from '../../src/contract/accounts/roles.js';
import { NEEDED_FIELDS } from '../../src/contract/compliance/management-reviews.js';
import { REGISTER_NAMES } from '../../src/contract/registers/declaration.js';
import { createApiKey } from '../../src/server/accounts/api-keys/manage-api-keys.js';
import { FEATURES } from '../../src/server/app.js';
import { ruleOf } from '../../src/server/platform/access/can.js';
import { EDITORS } from '../../src/server/platform/access/rule.js';
import { nextAddress } from '../support/api-client.js';
import { PASSWORD_POLICY } from '../support/inputs/sample-policies.js';
import { SAMPLE_POLICY } from '../support/inputs/sample-policy.js';
import { uploadSource } from '../support/inputs/sample-source.js';
import { assess, formWith, settled, upload } from '../support/library-client.js';
import { addForm, draftedRow, FILLED_FORM, newForm } from '../support/questionnaire-client.js';
import { addAccount } from '../support/real-accounts.js';
import { signIn, testAccounts } from '../support/test-accounts.js';
import { useTestServer } from '../support/test-server.js';

const server = useTestServer({ features: [testAccounts], env: { RATE_LIMIT_PER_MINUTE: '20' } });

const routes = FEATURES.flatMap((feature) => feature.routes ?? []);
const guarded = routes
  .filter(({ access }) => access !== 'open')
  .map((route) => ({ ...route, access: ruleOf(route.access) }));
const nameOf = ({ method, url }) => `${method} ${url}`;
const each = (list) => test.each(list.map((route) => [nameOf(route), route]));
const call = (
  client,
  { method, url },
  { id = randomUUID(), second = id, body = undefined, query = '', headers = {} } = {},
) => client.send(method, url.replace(/:\w+/, id).replace(/:\w+/, second) + query, body, { headers });

const conversation = async (owner) => ({ id: (await owner.post('/api/conversations', { title: 'Ours' })).body.id });

const ownSource = async (owner) => (await uploadSource(owner)).body;

async function embed(owner) {
  const body = { name: 'Ours', greeting: '', origins: ['https://example.com'] };
  const { id } = (await owner.post('/api/embeds', body)).body;
  return { id, body };
}

async function ownAnswer(owner) {
  const body = { questions: ['Who is our DPO?'], answer: 'The head of legal.' };
  return { id: (await owner.post('/api/own-answers', body)).body.id, body };
}

const member = (owner) => addAccount(server, ['enterprise_user'], owner.tenantId);

/** The routes of the library share one organisation, since each run of its job takes a second or two. */
const libraryTenant = randomUUID();
let library;
const assessed = (owner) => {
  library ??= upload(owner, 'passwords.txt', PASSWORD_POLICY).then(async () => {
    const { id, documents } = await assess(owner, 'iso-27001');
    return { id, ...documents[0] };
  });
  return library;
};
const recordForm = () => formWith('Done', 'log.txt', { clause: 'A.5.1', date: '2026-01-05' });

async function record(owner) {
  const { id } = await assessed(owner);
  const { clauses } = (await owner.post(`/api/assessments/${id}/records`, recordForm())).body;
  return { id, second: clauses.flatMap(({ records }) => records)[0].id };
}

/** A new version, in force, with one person asked to read it. */
async function circulated(owner) {
  const { versionId: id } = (await upload(owner, `${randomUUID()}.txt`, `Rule ${randomUUID()}.`)).body;
  await owner.post(`/api/library/versions/${id}/approval`, {});
  const body = { people: [{ name: 'Example Reader' }] };
  const { people } = (await owner.post(`/api/library/versions/${id}/acknowledgements`, body)).body;
  return { id, readerId: people[0].id };
}
let inForce;
const toRead = (body) => async (owner) => {
  inForce ??= circulated(owner);
  return { id: (await inForce).id, body };
};

async function minutes(owner) {
  const { id } = (await owner.post('/api/management-reviews', { heldOn: '2026-01-05' })).body;
  const texts = Object.fromEntries(NEEDED_FIELDS.map((field) => [field, 'Said']));
  await owner.send('PATCH', `/api/management-reviews/${id}`, { texts });
  return { id };
}

async function task(owner) {
  const fields = { assessmentId: (await assessed(owner)).id, clause: 'A.5.1', dueDate: '2099-01-01' };
  return { id: (await owner.post('/api/tasks', fields)).body.id, body: { status: 'done' } };
}

const RISK = { likelihood: 1, impact: 1, scoreReason: '-', treatment: 'retain' };
const ENTRY_VALUES = {
  risks: { ...RISK, residualLikelihood: 1, residualImpact: 1, residualReason: '-' },
  incidents: { events: ['personal-data-breach'], frameworks: ['gdpr'] },
  requests: { right: 'objection', frameworks: ['gdpr'] },
};
const entry =
  (register, rest = {}) =>
  async (owner) => ({
    id: (await owner.post(`/api/registers/${register}`, { title: 'Ours', values: ENTRY_VALUES[register] })).body.id,
    ...rest,
  });
const agreement = entry('suppliers', { body: formWith('The processor acts on instructions.', 'dpa.txt') });

/** For each route with an id: makes something of the owner's, and gives the `id` and any `body` or `query` to call it with. */
const OWNED = {
  'POST /api/library/documents/:id/versions': async (owner) => ({
    id: (await assessed(owner)).documentId,
    body: formWith('Backups are tested monthly.', 'new.txt'),
  }),
  'PATCH /api/library/documents/:id': async (owner) => ({
    id: (await assessed(owner)).documentId,
    body: { reviewDate: null },
  }),
  'GET /api/library/versions/:id/file': async (owner) => ({ id: (await assessed(owner)).versionId }),
  'POST /api/library/versions/:id/approval': async (owner) => ({ id: (await assessed(owner)).versionId, body: {} }),
  'DELETE /api/library/versions/:id/approval': async (owner) => ({ id: (await assessed(owner)).versionId }),
  'GET /api/library/versions/:id/acknowledgements': toRead(undefined),
  'POST /api/library/versions/:id/acknowledgements': toRead({ people: [{ name: 'Another Reader' }] }),
  'POST /api/library/versions/:id/acknowledgements/remind': toRead(undefined),
  'POST /api/library/versions/:id/acknowledgements/links': toRead({}),
  'GET /api/library/versions/:id/acknowledgements/export': toRead(undefined),
  'DELETE /api/library/acknowledgements/:id': async (owner) => ({ id: (await circulated(owner)).readerId }),
  'DELETE /api/library/documents/:id': async (owner) =>
    (await upload(owner, 'spare.txt', 'Nothing much.')).body.document,
  'GET /api/assessments/:id': assessed,
  'DELETE /api/assessments/:id': async (owner) => (await owner.post('/api/assessments', { framework: 'nis2' })).body,
  'POST /api/assessments/:id/run': assessed,
  'PUT /api/assessments/:id/decision': async (owner) => ({
    ...(await assessed(owner)),
    body: { clause: 'A.5.1', kind: 'confirm', reason: 'Seen' },
  }),
  'DELETE /api/assessments/:id/decision': async (owner) => ({ ...(await assessed(owner)), query: '?clause=A.5.2' }),
  'POST /api/assessments/:id/records': async (owner) => ({ ...(await assessed(owner)), body: recordForm() }),
  'GET /api/assessments/:id/records/:recordId/file': record,
  'DELETE /api/assessments/:id/records/:recordId': record,
  'PATCH /api/assessments/:id/records/:recordId': async (owner) => ({ ...(await record(owner)), body: {} }),
  'PUT /api/assessments/:id/scope': async (owner) => ({
    id: (await owner.post('/api/assessments', { framework: 'soc-2' })).body.id,
    body: { categories: [] },
  }),
  'PUT /api/assessments/:id/pack': async (owner) => ({ ...(await assessed(owner)), body: { parts: [] } }),
  'GET /api/assessments/:id/statement': assessed,
  'GET /api/assessments/:id/statement/file': assessed,
  'PATCH /api/assessments/:id/statement': async (owner) => ({
    ...(await assessed(owner)),
    body: { rows: [{ clause: 'A.5.1' }], change: { reason: 'Asked for' } },
  }),
  'POST /api/assessments/:id/statement/sign': async (owner) => {
    const { id } = await assessed(owner);
    const path = `/api/assessments/${id}/statement`;
    const change = { reason: 'Asked for', ownerId: (await member(owner)).id, implementation: 'planned' };
    const { digest } = (await owner.send('PATCH', path, { rows: (await owner.get(path)).body.rows, change })).body;
    return { id, body: { digest } };
  },
  'GET /api/management-reviews/:id': minutes,
  'GET /api/management-reviews/:id/file': minutes,
  'PATCH /api/management-reviews/:id': async (owner) => ({ ...(await minutes(owner)), body: { gather: true } }),
  'DELETE /api/management-reviews/:id': minutes,
  'DELETE /api/management-reviews/:id/approval': minutes,
  'POST /api/management-reviews/:id/approval': async (owner) => ({ ...(await minutes(owner)), body: { revision: 2 } }),
  'GET /api/assessments/:id/documents/:versionId/file': async (owner) => ({
    ...(await assessed(owner)),
    second: (await assessed(owner)).versionId,
  }),
  'GET /api/assessments/:id/pack': async (owner) => ({ id: (await settled(owner, (await assessed(owner)).id)).id }),
  'POST /api/assessments/:id/draft': async (owner) => ({ ...(await assessed(owner)), body: { clauses: ['A.5.1'] } }),
  ...Object.fromEntries(
    REGISTER_NAMES.flatMap((name) => [
      [`GET /api/registers/${name}/:id`, entry(name)],
      [`PATCH /api/registers/${name}/:id`, entry(name, { body: { title: 'New' } })],
      [`POST /api/registers/${name}/:id/notes`, entry(name, { body: { text: 'Seen' } })],
      [`DELETE /api/registers/${name}/:id`, entry(name)],
    ]),
  ),
  'GET /api/registers/entries/:id': entry('risks'),
  'POST /api/registers/risks/:id/accept': entry('risks', { body: { reason: 'Small', revision: 1 } }),
  'POST /api/registers/suppliers/:id/agreement': agreement,
  'GET /api/registers/suppliers/:id/agreement': async (owner) => {
    const { id, body } = await agreement(owner);
    await owner.post(`/api/registers/suppliers/${id}/agreement`, body);
    return { id };
  },
  'POST /api/registers/incidents/:id/deadlines': entry('incidents', {
    body: { deadline: 'gdpr-authority', outcome: 'met' },
  }),
  'POST /api/registers/requests/:id/deadlines': entry('requests', {
    body: { deadline: 'gdpr-request', outcome: 'met' },
  }),
  'GET /api/registers/incidents/:id/notice': entry('incidents', { query: '?deadline=gdpr-authority' }),
  'PATCH /api/tasks/:id': task,
  'DELETE /api/tasks/:id': task,
  'GET /api/questionnaires/:id': newForm,
  'PUT /api/questionnaires/:id/sheets': async (owner) => ({ ...(await newForm(owner)), body: { sheets: [] } }),
  'POST /api/questionnaires/:id/start': newForm,
  'PATCH /api/questionnaires/:id/rows/:key': async (owner) => {
    const { id, key, revision } = await draftedRow(owner);
    return { id, second: key, body: { revision, answer: 'yes' } };
  },
  'POST /api/questionnaires/:id/approve': async (owner) => {
    const { id, ...row } = await draftedRow(owner);
    return { id, body: { rows: [row] } };
  },
  'POST /api/questionnaires/:id/keep-filled': newForm,
  'POST /api/questionnaires/:id/tasks': async (owner) => {
    const { id, rows } = await newForm(owner);
    return { id, body: { keys: [rows[0].key], dueDate: '2099-01-01' } };
  },
  'GET /api/questionnaires/:id/export': newForm,
  'DELETE /api/questionnaires/:id': newForm,
  'DELETE /api/approved-answers/:id': async (owner) => {
    await owner.post(`/api/questionnaires/${(await addForm(owner, FILLED_FORM)).id}/keep-filled`);
    return (await owner.get('/api/approved-answers')).body[0];
  },
  'DELETE /api/api-keys/:id': async (owner) => {
    const scope = { tenantId: owner.tenantId, actor: { kind: 'user', id: (await member(owner)).id } };
    return createApiKey(server.platform, scope, { name: 'Ours', scope: 'write' });
  },
  'DELETE /api/invitations/:id': async (owner) => {
    await owner.post('/api/invitations', { email: 'new@example.com', roles: ['auditor'] });
    return (await owner.get('/api/invitations')).body[0];
  },
  'DELETE /api/members/:id': member,
  'DELETE /api/data/removed-members/:id': async (owner) => {
    const { id } = await member(owner);
    await conversation(await signIn(server, { tenantId: owner.tenantId, id, roles: ['enterprise_user'] }));
    await owner.delete(`/api/members/${id}`);
    return { id };
  },
  'PATCH /api/members/:id': async (owner) => ({ ...(await member(owner)), body: { roles: ['auditor'] } }),
  'POST /api/members/:id/reset-link': member,
  'GET /api/enterprise/dashboard/:organizationId': (owner) => ({ id: owner.tenantId }),
  'GET /api/enterprise/hitl/pending/:organizationId': (owner) => ({ id: owner.tenantId }),
  'PUT /api/own-answers/:id': ownAnswer,
  'DELETE /api/own-answers/:id': ownAnswer,
  'DELETE /api/unanswered-questions/:id': async (owner) => {
    await owner.ask('Recipe for pancakes');
    return (await owner.get('/api/unanswered-questions')).body.questions[0];
  },
  'PUT /api/embeds/:id': embed,
  'DELETE /api/embeds/:id': embed,
  'POST /api/demo-links/:id/end': async (owner) =>
    (await owner.post('/api/demo-links', { label: 'Ours', days: 1 })).body,
  'DELETE /api/sources/:id': ownSource,
  'GET /api/standards/:standard': ownSource,
  'GET /api/standards/:standard/clause': async (owner) => ({ ...(await ownSource(owner)), query: '?id=LH-1' }),
  'DELETE /api/conversations/:id': conversation,
  'PATCH /api/conversations/:id': async (owner) => ({ ...(await conversation(owner)), body: { title: 'New' } }),
  'PUT /api/messages/:id/rating': async (owner) => ({
    id: (await owner.ask('Hello')).body.botMessage.id,
    body: { rating: 'up' },
  }),
  'GET /api/conversations/:id/messages': conversation,
  'GET /api/document-review/:id/report': async (owner) => (await owner.review(SAMPLE_POLICY)).body.botMessage,
};

test('only these routes are open', () => {
  const open = routes.filter(({ access }) => access === 'open').map(nameOf);
  expect(open.sort()).toEqual(
    [
      'POST /api/acknowledgement/confirm',
      'POST /api/acknowledgement/file',
      'POST /api/acknowledgement/read',
      'GET /api/auth/options',
      'GET /api/auth/viewer',
      'GET /api/auth/callback/oidc',
      'GET /api/auth/invitation',
      'POST /api/auth/forgot-password',
      'POST /api/auth/join',
      'POST /api/auth/oidc',
      'POST /api/auth/reset-password',
      'POST /api/auth/setup',
      'POST /api/auth/login',
      'POST /api/auth/logout',
      'GET /api/site',
      'POST /api/customer-support',
      'POST /api/mask-preview',
      'POST /api/embed-sessions',
      'POST /api/stripe/webhook',
      'GET /api/status',
      'GET /api/openapi.json',
      'GET /api/docs',
      'GET /api/docs/viewer.js',
      'GET /api/docs/viewer.css',
      'GET /healthz',
      'GET /readyz',
    ].sort(),
  );
});

each(guarded.filter(({ access }) => !access.actors.includes('visitor')))('%s refuses a stranger', async (_, route) => {
  expect((await call(server.client(), route)).status).toBe(401);
});

each(guarded.filter(({ access }) => access.roles))('%s refuses every other role', async (_, route) => {
  const user = await signIn(server, { roles: ROLES.filter((role) => !route.access.roles.includes(role)) });
  expect((await call(user, route)).status).toBe(403);
});

test('an auditor changes nothing but their own account', async () => {
  const { id } = await signIn(server, { roles: ['auditor'] });
  const writes = guarded.filter(
    ({ method, url }) => method !== 'GET' && !/^\/api\/(auth\/|data\/erase$|standards\/search$)/.test(url),
  );
  for (const route of writes) {
    const auditor = server.client({ address: nextAddress(), headers: { 'x-test-account': id } });
    expect((await call(auditor, route)).status, nameOf(route)).toBe(403);
  }
});

// The key is made first and the roles change afterwards, since what counts is what its maker may do now.
test.each([[[]], ...ROLES.filter((role) => role !== 'enterprise_user').map((role) => [[role]])])(
  'no route admits the key of a %j that refuses them',
  async (roles) => {
    const { id, organizationId: tenantId } = await addAccount(server, ['enterprise_user']);
    const scope = { tenantId, actor: { kind: 'user', id }, roles: ['enterprise_user'] };
    const { key } = await createApiKey(server.platform, scope, { name: 'Ours', scope: 'write' });
    await server.sql('UPDATE members SET roles = string_to_array($2, $3) WHERE id = $1', [id, roles.join(), ',']);
    await server.sql('UPDATE accounts SET two_factor_enabled = true WHERE id = $1', [id]);
    await signIn(server, { id, tenantId, roles });
    const admits = async (route, headers) =>
      ![401, 403].includes((await call(server.client({ address: nextAddress(), headers }), route)).status);

    const admitted = [];
    for (const route of guarded) {
      if (!(await admits(route, { authorization: `Bearer ${key}` }))) continue;
      admitted.push(nameOf(route));
      expect(await admits(route, { 'x-test-account': id }), nameOf(route)).toBe(true);
    }
    expect(admitted.includes('GET /api/auth/me')).toBe(roles[0] !== 'auditor');
    expect(admitted.includes('POST /api/library/documents')).toBe(roles.some((role) => EDITORS.includes(role)));
  },
);

// Experts see every organisation's counts; dual-trust.test.ts shows that they see no more.
const withId = guarded.filter(({ url }) => url.includes(':') && url !== '/api/expert/governance/organization/:id');

each(withId)("%s hides another tenant's data", async (name, route) => {
  expect(OWNED, 'add the route to OWNED').toHaveProperty([name]);
  const tenantId = /\/(library|assessments|tasks)\//.test(name) ? libraryTenant : undefined;
  const owner = await signIn(server, { roles: ROLES, tenantId });
  const { id, second, body, query } = await OWNED[name](owner);
  expect((await call(await signIn(server, { roles: ROLES }), route, { id, second, body, query })).status).toBe(404);
  expect((await call(owner, route, { id, second, body, query })).status).toBe(200);
});

each(routes.filter((route) => route.method !== 'GET' && !route.allowCrossSite))(
  '%s refuses a request from another site',
  async (_, route) => {
    for (const headers of [{ 'sec-fetch-site': 'same-site' }, { origin: 'https://example.org' }, { origin: 'null' }]) {
      expect((await call(server.client(), route, { headers })).body.code).toBe('cross_site_request');
    }
  },
);

test("a colleague cannot read, add to or delete someone's conversation", async () => {
  const owner = await signIn(server);
  const colleague = await signIn(server, { tenantId: owner.tenantId });
  const { conversationId, botMessage } = (await owner.review(SAMPLE_POLICY)).body;
  const replies = [
    await colleague.get(`/api/conversations/${conversationId}/messages`),
    await colleague.get(`/api/document-review/${botMessage.id}/report`),
    await colleague.ask('Hello?', { conversationId }),
    await colleague.review(SAMPLE_POLICY, { conversationId }),
    await colleague.delete(`/api/conversations/${conversationId}`),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
  expect((await colleague.get('/api/conversations')).body).toEqual([]);
});

test("a visitor's cookie stops opening a tenant that has become an account's", async () => {
  const visitor = server.client();
  const { headers } = await visitor.post('/api/conversations', { title: 'Before signing up' });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
  await server.sql("UPDATE tenants SET kind = 'personal', plan = 'free' WHERE kind = 'visitor'");
  expect((await visitor.get('/api/conversations')).body).toEqual([]);
});

test('too many writes from one address get a 429 until the minute is over', async () => {
  const visitor = server.client({ address: nextAddress() });
  for (let count = 0; count < 20; count += 1) expect((await visitor.ask('')).status).toBe(400);
  const { status, headers } = await visitor.ask('');
  expect([status, Number(headers.get('retry-after')) > 0]).toEqual([429, true]);
  await server.sql('UPDATE rate_windows SET ends_at = now()');
  expect((await visitor.ask('')).status).toBe(400);
});

test('status is open, unknown routes are coded errors, and scripts come from this server only', async () => {
  const visitor = server.client();
  const { body, headers } = await visitor.get('/api/status');
  expect(body).toMatchObject({ assistantName: 'Clauseway', models: { status: 'ready' }, provider: 'none' });
  expect(body.standards.map(({ id }) => id)).toEqual(expect.arrayContaining(['gdpr', 'hipaa', 'iso-27001']));
  expect(headers.get('content-security-policy')).toContain("script-src 'self';");
  expect((await visitor.get('/api/nothing')).body.code).toBe('not_found');
  expect((await visitor.get('/api/conversations/7/messages')).body.code).toBe('not_found');
  expect((await visitor.get('/..%2f..%2fpackage.json')).status).toBe(404);
});
