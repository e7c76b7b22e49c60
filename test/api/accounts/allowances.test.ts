import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ProviderError } from '../../../src/engine/outbound/provider-error.js';
import { authorizeSystem } from '../../../src/server/platform/access/authorize.js';
import { toApiError } from '../../../src/server/platform/http/reply-with-error.js';
import { refundAbandoned } from '../../../src/server/usage/refund-abandoned.js';
import { spendAllowance } from '../../../src/server/usage/spend-allowance.js';
import { nextAddress } from '../../support/api-client.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });
const QUESTION = 'What is GDPR Art. 17?';

async function spend({ tenantId }, work) {
  const scope = await authorizeSystem(server.platform, 'allowances', tenantId);
  const receive = async (tx) => tx.audit('question.asked', randomUUID());
  return spendAllowance(server.platform, scope, 'question', { receive, work, deliver: receive });
}

test('of many questions at once, exactly the allowance is answered, and the chain has no gap', async () => {
  const visitor = server.client();
  await visitor.usage();
  const replies = await Promise.all(Array.from({ length: 50 }, () => visitor.ask(QUESTION)));
  expect(replies.map(({ status }) => status).sort()).toEqual([...Array(10).fill(200), ...Array(40).fill(403)]);
  const refusal = replies.find(({ status }) => status === 403).body;
  expect(refusal).toMatchObject({ code: 'question_limit', showUpgrade: true, upgradeUrl: '/pricing' });
  expect(await visitor.usage()).toMatchObject({ questionsUsed: 10, questionsRemaining: 0 });
  expect(await server.sql('SELECT count(*), max(sequence) FROM audit_entries')).toEqual([{ count: 31, max: 31 }]);
});

test('clearing cookies stops at five times the allowance, and a new month starts afresh', async () => {
  const address = nextAddress();
  await server.client({ address }).ask(QUESTION);
  await server.sql("UPDATE allowance_counts SET used = 49 WHERE holder LIKE 'address:%'");
  expect((await server.client({ address }).ask(QUESTION)).body.authoritativeUsage.questionsRemaining).toBe(0);
  expect((await server.client({ address }).ask(QUESTION)).status).toBe(403);
  await server.sql("UPDATE allowance_counts SET month = '2020-01'");
  expect((await server.client({ address }).ask(QUESTION)).status).toBe(200);
});

test.each(['timeout', 'rate_limited', 'unavailable'])(
  'work that fails with %s is refunded and audited',
  async (kind) => {
    const user = await signIn(server, { plan: 'pro' });
    const failure = await spend(user, () => Promise.reject(new ProviderError(kind, 'Failed'))).catch(toApiError);
    expect(failure.code).toBe(kind);
    expect((await user.usage()).questionsUsed).toBe(0);
    const failed = "SELECT details FROM audit_entries WHERE tenant_id = $1 AND action = 'question.failed'";
    expect(await server.sql(failed, [user.tenantId])).toEqual([{ details: { reason: kind, refunded: true } }]);
  },
);

test('a reservation is refunded only once its lease ends, and charged again if the work then succeeds', async () => {
  const user = await signIn(server, { plan: 'pro' });
  const usedAfterSweep = () => refundAbandoned(server.platform, 'expired').then(user.usage);
  await spend(user, async () => {
    expect((await usedAfterSweep()).questionsUsed).toBe(1);
    await server.sql("UPDATE allowance_reservations SET expires_at = now() - interval '1 second'");
    expect((await usedAfterSweep()).questionsUsed).toBe(0);
  });
  expect((await usedAfterSweep()).questionsUsed).toBe(1);
});

test('a decline costs no credit, and is no failure', async () => {
  const user = await signIn(server, { plan: 'free' });
  expect((await user.ask(QUESTION)).body.botMessage.fit).toBe('answer');
  const { botMessage, authoritativeUsage } = (await user.ask('Recipe for pancakes')).body;
  expect([botMessage.fit, authoritativeUsage.questionsUsed]).toEqual(['none', 1]);
  const left = `SELECT FROM allowance_reservations WHERE tenant_id = $1
    UNION ALL SELECT FROM audit_entries WHERE tenant_id = $1 AND action = 'question.failed'`;
  expect(await server.sql(left, [user.tenantId])).toEqual([]);
});

test('Enterprise has no cap, and a super_admin can reset the count', async () => {
  const admin = await signIn(server, { roles: ['super_admin'] });
  expect((await admin.ask(QUESTION)).body.authoritativeUsage).toMatchObject({
    questionsUsed: 1,
    questionsRemaining: -1,
  });
  expect((await server.client().post('/api/user/reset-questions')).status).toBe(403);
  const reset = await admin.post('/api/user/reset-questions', '', { headers: { 'content-type': 'application/json' } });
  expect(reset.body.questionsUsed).toBe(0);
});
