import type { BetterAuthOptions, DBAdapter, Where } from 'better-auth';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { accounts, credentials, secondFactors, sessions, verifications } from '../tables.js';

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
        acrossTenants(store, 'accounts', (db) => {
          const run = drizzleAdapter(db, { provider: 'pg', schema })(options)[operation] as (
            call: Call,
          ) => Promise<unknown>;
          return run(hidden);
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
