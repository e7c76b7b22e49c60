import { expect, test } from 'vitest';
import { uploadSource } from '../support/inputs/sample-source.js';
import { signIn, testAccounts } from '../support/test-accounts.js';
import { useTestServer } from '../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });
const QUESTION = 'What does ISO 27001 A.5.15 require?';
const EMBED = { name: 'Policy desk', greeting: 'Ask us', origins: ['https://Intranet.example.com/'] };

async function configure() {
  const admin = await signIn(server, { roles: ['org_admin'] });
  return { admin, instance: (await admin.post('/api/embeds', EMBED)).body.id };
}

async function visit(request) {
  const { body } = await server.client().post('/api/embed-sessions', request);
  return Object.assign(server.client({ headers: { 'x-embed-token': body.token } }), { session: body });
}

test('with no payment provider, checkout says so', async () => {
  const visitor = server.client();
  expect((await visitor.get('/api/billing')).body).toMatchObject({ configured: false, payer: 'visitor' });
  expect((await visitor.post('/api/create-checkout-session', { plan: 'pro' })).body.code).toBe('payments_off');
});

test("only an embed's own page may be framed, and only by its origins", async () => {
  const { admin, instance } = await configure();
  const framing = async (path) => {
    const { headers } = await server.client().get(path);
    return [headers.get('content-security-policy').match(/frame-ancestors ([^;]*)/)[1], headers.get('x-frame-options')];
  };
  expect(await framing(`/?embed=true&instance=${instance}`)).toEqual(["'self' https://intranet.example.com", null]);
  for (const path of ['/?embed=true', `/?instance=${instance}`, `/login?embed=true&instance=${instance}`]) {
    expect(await framing(path)).toEqual(["'self'", 'SAMEORIGIN']);
  }
  for (const origin of ['*', 'example.com', 'https://example.com/page', 'https://example.com; script-src *']) {
    expect((await admin.post('/api/embeds', { ...EMBED, origins: [origin] })).status).toBe(400);
  }
});

test("an embed's visitor asks on the organisation's allowance, with no cookie, and sees nothing of it", async () => {
  const { admin, instance } = await configure();
  const source = (await uploadSource(admin)).body;
  const own = (await admin.ask(QUESTION)).body;
  const visitor = await visit({ instance, department: 'cybersecurity' });
  expect(visitor.session).toMatchObject({ name: 'Policy desk', greeting: 'Ask us' });
  const { botMessage, authoritativeUsage } = (await visitor.ask(QUESTION)).body;
  expect([botMessage.manager, authoritativeUsage.questionsUsed]).toEqual(['cybersecurity', 0]);
  expect([visitor.cookies.size, (await admin.usage()).questionsUsed]).toEqual([0, 2]);

  for (const path of [`/api/conversations/${own.conversationId}/messages`, `/api/standards/${source.id}`]) {
    expect((await visitor.get(path)).status).toBe(404);
  }
  for (const path of ['/api/embeds', '/api/members', '/api/sources', '/api/billing']) {
    expect((await visitor.get(path)).status).toBe(403);
  }
  const { token } = visitor.session;
  expect((await (await visit({ instance, token })).get('/api/conversations')).body).toHaveLength(1);
  expect((await (await visit({ instance })).get('/api/conversations')).body).toEqual([]);
  const altered = { headers: { 'x-embed-token': token.replace('cybersecurity', 'legal') } };
  expect((await visitor.get('/api/conversations', altered)).status).toBe(401);
  expect((await server.client().post('/api/embed-sessions', { instance, department: 'sales' })).status).toBe(400);
  await admin.delete(`/api/embeds/${instance}`);
  expect((await visitor.ask(QUESTION)).status).toBe(401);
});

test('a demo link gives five questions, shows its funnel, and stops when it ends', async () => {
  const admin = await signIn(server, { roles: ['super_admin'] });
  const { id, path } = (await admin.post('/api/demo-links', { label: 'Trade fair', days: 7 })).body;
  const link = path.split('=')[1];
  const [prospect, idler] = [server.client(), server.client()];
  const report = (client, eventType) => client.post('/api/prospect-events', { eventType, agentDemoLinkId: id });
  expect((await prospect.post('/api/demo-sessions', { link: `${id}.0` })).body.code).toBe('invalid_link');
  for (const client of [prospect, idler, prospect]) {
    await client.post('/api/demo-sessions', { link });
    await report(client, 'demo_mode_activated');
  }
  const replies = await Promise.all(Array.from({ length: 7 }, () => prospect.ask(QUESTION)));
  expect(replies.map(({ body }) => body.code).sort()).toEqual(['demo_limit', 'demo_limit', ...Array(5)]);
  await prospect.post('/api/demo-sessions', { link });
  expect((await prospect.ask(QUESTION)).body.message).toMatch(/^Demo Complete! You've tried 5 questions/);
  expect((await prospect.get('/api/auth/me')).status).toBe(401);

  for (const eventType of ['question', 'question', 'demo_limit_reached']) await report(prospect, eventType);
  await report(server.client(), 'question');
  for (const name of ['signup_interest', 'voice_toggle', 'other'])
    await prospect.post('/api/analytics-events', { name });
  const funnel = { demo_mode_activated: 2, question: 1, demo_limit_reached: 1, signup_interest: 1 };
  expect((await admin.get('/api/demo-links')).body).toMatchObject([{ label: 'Trade fair', funnel, questions: 2 }]);
  expect((await admin.get('/api/analytics-events')).body).toEqual({
    advanced_mode_toggle: 0,
    voice_toggle: 1,
    document_review_toggle: 0,
    signup_interest: 1,
  });

  await admin.post(`/api/demo-links/${id}/end`);
  expect((await idler.post('/api/demo-sessions', { link })).body.code).toBe('invalid_link');
  expect((await prospect.usage()).demoLinkId).toBeUndefined();
});

test('the profile decides the law, for members and embeds', async () => {
  const { admin, instance } = await configure();
  for (const [framework, country] of [
    ['hipaa', 'US'],
    ['gdpr', 'DE'],
  ]) {
    await admin.send('PUT', '/api/organization/profile', { frameworks: [framework], countries: [country] });
    for (const client of [admin, await visit({ instance })]) {
      const { botMessage } = (await client.ask('What is the deadline for reporting a data breach?')).body;
      expect(botMessage.citations[0].framework).toBe(framework);
    }
  }
});
