import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { verifyChain } from '../../../src/server/audit/verify-chain.js';
import { createConversation } from '../../../src/server/chat/create-conversation.js';
import { conversations } from '../../../src/server/chat/tables.js';
import { authorizeSystem } from '../../../src/server/platform/access/authorize.js';
import { toApiError } from '../../../src/server/platform/http/reply-with-error.js';
import { acrossTenants } from '../../../src/server/platform/tenants/across-tenants.js';
import { changeTenant, readTenant } from '../../../src/server/platform/tenants/tenant-transaction.js';
import { applyRetention } from '../../../src/server/retention/apply-retention.js';
import { tidyDatabase } from '../../../src/server/retention/tidy-database.js';
import { SAMPLE_POLICY } from '../../support/inputs/sample-policy.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';
import { onPostgres } from '../../support/test-storage.js';

const ran = [];
const noteJob = { name: 'note', run: async (_platform, { note }) => void ran.push(note) };
const server = useTestServer({ features: [testAccounts, { jobs: [noteJob] }] });

async function newTenant(plan = 'enterprise') {
  const user = await signIn(server, { plan });
  const { id } = (await user.post('/api/conversations', { title: 'Ours' })).body;
  const scope = await authorizeSystem(server.platform, 'retention', user.tenantId);
  return { user, id, scope, change: (work) => changeTenant(server.platform, scope, work) };
}
const refusal = (promise) => promise.then(String, (error) => (error.cause ?? error).message);

test("a transaction sees its own tenant's rows and cannot write another's", async () => {
  const [ours, theirs] = [await newTenant(), await newTenant()];
  const [row, ...others] = await readTenant(server.platform, ours.scope, ({ db }) => db.select().from(conversations));
  expect([row.id, others]).toEqual([ours.id, []]);
  const foreign = { ...row, id: randomUUID(), tenantId: theirs.scope.tenantId };
  expect(await refusal(ours.change(({ db }) => db.insert(conversations).values(foreign)))).toContain(
    'row-level security',
  );
});

test('neither role can alter the audit log', async () => {
  const { change } = await newTenant();
  for (const text of ["UPDATE audit_entries SET actor = ''", 'DELETE FROM audit_entries', 'TRUNCATE audit_entries']) {
    const run = (db) => db.execute(sql.raw(text));
    expect(await refusal(change(({ db }) => run(db)))).toContain('permission denied');
    expect(await refusal(acrossTenants(server.platform, 'retention', run))).toContain('permission denied');
  }
  expect(await refusal(change(({ db }) => db.execute(sql`DELETE FROM tenants`)))).toContain('permission denied');
});

test('an unaudited change, a nested transaction and a swallowed failure are all rolled back', async () => {
  const { user, change } = await newTenant();
  await expect(change(({ db }) => db.delete(conversations))).rejects.toThrow('needs an audit entry');
  await expect(change(() => change(async () => undefined))).rejects.toThrow('already open');
  await expect(change(({ db }) => db.execute(sql`SELECT 1 / 0`).catch(String))).rejects.toThrow('division by zero');
  const leaked = await change(async (tx) => tx);
  expect(await refusal(createConversation(leaked, 'Late'))).toContain('has ended');
  expect((await user.get('/api/conversations')).body).toHaveLength(1);
});

test.runIf(onPostgres)(
  'a transaction that falls silent loses its locks, and nobody waits for them for ever',
  async () => {
    const { user, scope, change } = await newTenant();
    const across = (work) => acrossTenants(server.platform, 'retention', work);
    const limits = `SELECT current_setting('lock_timeout') AS lock, current_setting('idle_in_transaction_session_timeout') AS idle`;
    for (const found of [await change(({ db }) => db.execute(limits)), await across((db) => db.execute(limits))]) {
      expect(found).toEqual([{ lock: '30s', idle: '30s' }]);
    }

    // Both limits are shortened, so that the test need not wait them out.
    const codeOf = (promise) => promise.catch((error) => toApiError(error).code);
    const outside = AsyncLocalStorage.snapshot();
    let waiter, later;
    const silent = change(async ({ db }) => {
      const waitForLock = async (other) => {
        await other.execute("SET LOCAL lock_timeout = '10ms'");
        await other.execute(sql`SELECT FROM tenants WHERE id = ${scope.tenantId} FOR UPDATE`);
      };
      waiter = await outside(() => codeOf(across(waitForLock)));
      await db.execute("SET LOCAL idle_in_transaction_session_timeout = '10ms'");
      later = await user.post('/api/conversations', { title: 'Meanwhile' });
    });
    expect([await codeOf(silent), waiter, later.status]).toEqual(['unavailable', 'unavailable', 200]);
  },
);

test.each([
  ["UPDATE audit_entries SET actor = 'other' WHERE tenant_id = $1 AND sequence = 2", 2],
  ['DELETE FROM audit_entries WHERE tenant_id = $1 AND sequence = 1', 1],
  ['DELETE FROM audit_entries WHERE tenant_id = $1 AND sequence = 3', 3],
])('verifying names the first bad entry after: %s', async (statement, firstBad) => {
  const { scope, change } = await newTenant();
  await change(async (tx) => tx.audit('thing.done', null, { zebra: 1.5, a: null, mid: 'é' }));
  expect(await verifyChain(server.platform, scope)).toEqual({ verified: 3, signedUpTo: 0 });
  await server.sql(statement, [scope.tenantId]);
  expect(await verifyChain(server.platform, scope)).toMatchObject({ firstBad });
});

test("users' text is in no table and no log, and ciphertext does not open in another row", async () => {
  const { user, id } = await newTenant();
  await user.ask('What is GDPR Art. 17, zanzibar@example.org?');
  await user.review(SAMPLE_POLICY.replace('databases', 'zanzibar databases'), { fileName: 'zanzibar.txt' });
  await server.sql(
    'UPDATE conversations SET title = (SELECT title FROM conversations WHERE id = $1) WHERE tenant_id = $2',
    [id, user.tenantId],
  );
  expect((await user.get('/api/conversations')).body.code).toBe('internal');

  let everything = server.logs.join('');
  const tables = await server.sql(
    "SELECT schemaname, tablename FROM pg_tables WHERE schemaname IN ('public', 'pgboss')",
  );
  for (const { schemaname, tablename } of tables) {
    everything += JSON.stringify(await server.sql(`SELECT t::text FROM ${schemaname}.${tablename} t`));
  }
  expect(everything).toContain('review.completed');
  expect(everything).not.toMatch(new RegExp(`zanzibar|198\\.18\\.|${Buffer.from('zanzibar').toString('hex')}`));
});

test('a job runs only if the transaction that enqueued it commits', async () => {
  const { change } = await newTenant();
  const enqueue = (tx, note) => server.platform.jobs.enqueue(tx, noteJob, { note });
  await expect(change((tx) => enqueue(tx, 'undone').then(() => Promise.reject(new Error('No'))))).rejects.toThrow('No');
  const [{ role }] = await change((tx) =>
    enqueue(tx, 'kept').then(() => tx.db.execute(sql`SELECT current_user AS role`)),
  );
  expect(role).toBe(`${server.platform.database.rolePrefix}_app`);
  await vi.waitFor(() => expect(ran).toEqual(['kept']), 30_000);
});

test("retention follows the plan; an expired visitor's tenant is dropped but its count is not", async () => {
  const visitor = server.client();
  await visitor.ask('What is GDPR Art. 17?');
  const users = [visitor];
  for (const plan of ['free', 'pro', 'enterprise']) users.push((await newTenant(plan)).user);
  async function keptAfter(hours) {
    await server.sql('UPDATE conversations SET updated_at = now() - make_interval(hours => $1)', [hours]);
    await server.sql('UPDATE tenants SET active_at = now() - make_interval(hours => $1)', [hours]);
    await applyRetention(server.platform);
    return Promise.all(users.map(async (user) => (await user.get('/api/conversations')).body.length));
  }
  expect(await keptAfter(23)).toEqual([1, 1, 1, 1]);
  expect(await keptAfter(25)).toEqual([0, 0, 1, 1]);
  expect(await keptAfter(91 * 24)).toEqual([0, 0, 0, 1]);
  expect(await server.sql("SELECT id FROM tenants WHERE kind = 'visitor'")).toEqual([]);
  expect((await visitor.ask('What is GDPR Art. 17?')).body.authoritativeUsage.questionsUsed).toBe(2);
  expect(await server.sql("SELECT cron FROM pgboss.schedule WHERE name = 'apply-retention'")).toHaveLength(1);
});

test('tidying clears ended rate windows', async () => {
  await server.sql("UPDATE rate_windows SET ends_at = now() - interval '1 second'");
  await tidyDatabase(server.platform);
  expect(await server.sql('SELECT key FROM rate_windows')).toEqual([]);
});
