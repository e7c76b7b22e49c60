import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { readMigrations } from '../../../src/server/platform/db/migrate.js';
import { createClient } from '../../support/api-client.js';
import { PASSWORD_POLICY } from '../../support/inputs/sample-policies.js';
import { processed, upload } from '../../support/library-client.js';
import { startMailServer } from '../../support/loopback/mail-server.js';
import { startProxy } from '../../support/loopback/round-robin-proxy.js';
import { enrol, PASSWORD, tokenIn } from '../../support/real-accounts.js';
import { AS_STREAM, eventsIn, RISKY } from '../../support/review-team.js';
import { startServeProcess, startWorkerProcess } from '../../support/serve-process.js';
import { createStorage, onPostgres } from '../../support/test-storage.js';

const QUESTION = 'How long do we have to report a data breach under GDPR?';
const WRITES_PER_MINUTE = 30;

test.runIf(!onPostgres)('two servers and a worker', ({ skip }) => skip('Set TEST_DATABASE_URL to run this test.'));

describe.runIf(onPostgres)('two servers behind a proxy, and a worker', () => {
  let storage, mail, proxy, servers, worker, owner, env;
  const started = [];
  const times = (count, call) => Promise.all(Array.from({ length: count }, call));
  const countOf = (replies, wanted) => replies.filter(({ status }) => status === wanted).length;
  const metricsOf = async (node) => (await fetch(node.output().match(/Metrics: +(\S+)/)[1])).text();

  /** Makes a call twice, checks that each server took one, and returns both replies. */
  async function onBoth(call) {
    const replies = await times(2, (_, index) => call(index));
    expect(new Set(replies.map(({ headers }) => headers.get('x-target'))).size).toBe(2);
    return replies;
  }

  async function invite(email, role) {
    await owner.post('/api/invitations', { email, roles: [role] });
    const member = createClient(proxy.url);
    const token = tokenIn(mail.mails.find(({ to }) => to === email).text);
    await member.post('/api/auth/join', { token, password: PASSWORD });
    await member.post('/api/auth/login', { email, password: PASSWORD });
    return member;
  }

  beforeAll(async () => {
    [storage, mail] = [await createStorage(), await startMailServer()];
    env = {
      DATABASE_URL: storage.env.DATABASE_URL,
      OPERATOR_KEY: randomBytes(32).toString('hex'),
      AUDIT_SIGNING_KEY: randomBytes(32).toString('hex'),
      PUBLIC_URL: 'http://127.0.0.1',
      SMTP_URL: mail.url,
      TRUSTED_PROXIES: '127.0.0.1',
      RATE_LIMIT_PER_MINUTE: String(WRITES_PER_MINUTE),
      RUN_JOBS: 'false',
      METRICS_PORT: '0',
    };
    // Separate processes with separate folders, all at once on an empty database.
    const starts = [startServeProcess, startServeProcess, startWorkerProcess].map(async (start, index) => {
      started[index] = await start({
        ...env,
        DATA_DIR: join(storage.env.DATA_DIR, `node-${index}`),
      });
    });
    await Promise.allSettled(starts);
    await Promise.all(starts);
    [servers, worker] = [started.slice(0, 2), started[2]];
    proxy = await startProxy(servers.map(({ url }) => url));
    owner = createClient(proxy.url);
  });

  afterAll(async () => {
    proxy?.close();
    await Promise.all(started.map((node) => node.stop('SIGKILL')));
    await Promise.all([mail.close(), storage.remove()]);
  });

  test('they migrate once between them, and keep nothing in their folders', async () => {
    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    const { rows } = await client.query('SELECT name FROM migrations').finally(() => client.end());
    expect(rows.map(({ name }) => name).sort()).toEqual(readMigrations().map(({ name }) => name));
    expect(readdirSync(storage.env.DATA_DIR).filter((name) => name.startsWith('node-'))).toEqual([]);
    await expect(startWorkerProcess({ ...env, AUDIT_SIGNING_KEY: '' })).rejects.toThrow('Set AUDIT_SIGNING_KEY');
  });

  test('a sign-in, its second factor and a sign-out hold on both', async () => {
    const account = { email: 'owner@example.com', password: PASSWORD };
    const token = await vi.waitFor(() => tokenIn(servers[1].output()), 30_000);
    await owner.post('/api/auth/setup', { ...account, token, organizationName: 'Example Ltd' });
    await owner.post('/api/auth/login', account);
    const { recoveryCodes } = await enrol(owner);
    expect(countOf(await onBoth(() => owner.get('/api/members')), 200)).toBe(2);

    const other = createClient(proxy.url);
    const signIn = () => other.post('/api/auth/login', { ...account, code: recoveryCodes[0] });
    expect((await signIn()).status).toBe(200);
    const cookie = [...other.cookies].map((pair) => pair.join('=')).join('; ');
    const withOldCookie = () => createClient(proxy.url).get('/api/auth/me', { headers: { cookie } });
    expect(countOf(await onBoth(withOldCookie), 200)).toBe(2);
    await other.post('/api/auth/logout');
    expect(countOf(await onBoth(withOldCookie), 401)).toBe(2);
    expect(countOf(await onBoth(signIn), 401)).toBe(2);
  });

  test('a visitor has one allowance, and an address one rate limit', async () => {
    const visitor = createClient(proxy.url);
    await visitor.usage();
    const answers = await times(14, () => visitor.ask(QUESTION));
    expect([countOf(answers, 200), countOf(answers, 403)]).toEqual([10, 4]);

    const hasty = createClient(proxy.url);
    const refusals = await times(WRITES_PER_MINUTE + 6, () => hasty.ask(''));
    expect([countOf(refusals, 400), countOf(refusals, 429)]).toEqual([WRITES_PER_MINUTE, 6]);
  });

  test('one reviewer wins a claim, the asker sees the decision on both, and only the worker mails it', async () => {
    const asker = await invite('asker@example.com', 'enterprise_user');
    const reviewers = [owner, await invite('reviewer@example.com', 'enterprise_oversight')];
    const events = eventsIn((await asker.post('/api/enterprise/chat', { query: RISKY }, AS_STREAM)).body);
    expect(events.map(({ type }) => type).join(' ')).toMatch(/^received (stage )+done$/);
    const { hitlQueueId: requestId, conversationId } = events.at(-1).reply;
    const statusOnBoth = async () =>
      (await onBoth(() => asker.get(`/api/conversations/${conversationId}/messages`))).map(
        ({ body }) => body.at(-1).humanReview.status,
      );
    expect(await statusOnBoth()).toEqual(['held', 'held']);

    const claims = await onBoth((index) => reviewers[index].post('/api/enterprise/hitl/assign', { requestId }));
    expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);
    const winner = reviewers[claims.findIndex(({ status }) => status === 200)];
    const decisions = await onBoth(() =>
      winner.post('/api/enterprise/hitl/submit', { requestId, decision: 'approved' }),
    );
    expect(decisions.map(({ status }) => status).sort()).toEqual([200, 409]);

    expect(await statusOnBoth()).toEqual(['approved', 'approved']);
    for (const { body } of await onBoth(() => asker.get('/api/notifications'))) {
      expect(body.notifications.map(({ kind }) => kind)).toEqual(['approved']);
    }
    const ranBoth = 'clauseway_job_seconds_count{name="mail-notification",outcome="done"} 2';
    await vi.waitFor(async () => expect(await metricsOf(worker)).toContain(ranBoth), {
      timeout: 60_000,
      interval: 200,
    });
    expect(mail.mails.filter(({ to, text }) => to === 'asker@example.com' && text.includes(requestId))).toHaveLength(1);
    for (const server of servers) expect(await metricsOf(server)).not.toContain('clauseway_job_seconds_count');
  });

  test('a file that a server took is read by the worker', async () => {
    await upload(owner, 'passwords.txt', PASSWORD_POLICY);
    expect(await processed(owner)).toMatchObject([{ versions: [{ status: 'ready' }] }]);
  });

  test('what one server signed, the other verifies after the first is killed', async () => {
    const { body: signed, headers } = await owner.post('/api/audit/verify');
    const killed = proxy.targets.indexOf(headers.get('x-target'));
    await servers[killed].stop('SIGKILL');
    proxy.targets.splice(killed, 1);
    expect(signed).toEqual({ verified: signed.signedUpTo, signedUpTo: expect.toSatisfy((count) => count > 10) });
    expect((await owner.post('/api/audit/verify')).body).toEqual(signed);
    expect(await worker.stop()).toBe(0);
  });
});
