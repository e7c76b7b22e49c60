import type { BetterAuthOptions, DBAdapter, Where } from 'better-auth';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { accounts, credentials, secondFactors, sessions, verifications } from '../tables.js';
import { auditWrite } from './audit-write.js';

const schema = {
  user: accounts,
  account: credentials,
  session: sessions,
  twoFactor: secondFactors,
  verification: verifications,
};

const OPERATIONS = [
  'create',
  'findOne',
  'findMany',
  'count',
  'update',
  'updateMany',
  'incrementOne',
  'consumeOne',
  'delete',
  'deleteMany',
] as const;

interface Call {
  model: string;
  data?: Record<string, unknown>;
  where?: Where[];
}

/** better-auth finds an account by its address, which several may share. So it is given this in place of one. */
export const handleOf = (accountId: string): string => `${accountId}@account.invalid`;

async function followingHandle(call: Call, run: (call: Call) => Promise<unknown>): Promise<unknown> {
  const email = String(call.where?.find(({ field }) => field === 'email')?.value);
  const id = /^([\da-f-]{36})@account\.invalid$/.exec(email)?.[1];
  if (!id) return run(call);
  const account = await run({ ...call, where: [{ field: 'id', value: id }] });
  return account && { ...account, email };
}

/** Stores and looks up a session by a digest of its token, while better-auth goes on seeing the token. */
async function hidingToken(store: Store, call: Call, run: (call: Call) => Promise<unknown>): Promise<unknown> {
  const token = call.data?.token ?? call.where?.find(({ field }) => field === 'token')?.value;
  if (call.model !== 'session' || typeof token !== 'string') return run(call);
  const digest = store.keys.digest('session', token);
  const result = await run({
    ...call,
    data: call.data && { ...call.data, token: digest, ipAddress: null, userAgent: null },
    where: call.where?.map((clause) => (clause.field === 'token' ? { ...clause, value: digest } : clause)),
  });
  const restore = (row: unknown) => (row && typeof row === 'object' ? { ...row, token } : row);
  return Array.isArray(result) ? result.map(restore) : restore(result);
}

/** Gives better-auth one short transaction per operation, so that none stays open while a password is hashed. */
export function authStorage(store: Store): (options: BetterAuthOptions) => DBAdapter {
  return (options) => {
    const perform = (operation: (typeof OPERATIONS)[number]) => (call: Call) =>
      hidingToken(store, call, (hidden) =>
        acrossTenants(store, 'accounts', async (db) => {
          await auditWrite(db, `${call.model}.${operation}`, call.data?.userId);
          const run = drizzleAdapter(db, { provider: 'pg', schema })(options)[operation] as (
            call: Call,
          ) => Promise<unknown>;
          return followingHandle(hidden, run);
        }),
      );
    const adapter = {
      id: 'clauseway',
      ...Object.fromEntries(OPERATIONS.map((operation) => [operation, perform(operation)])),
      transaction: (work) => work(adapter),
    } as DBAdapter;
    return adapter;
  };
}
