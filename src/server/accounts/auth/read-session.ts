import { eq } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { type AccountRecord, findAccount, hasExpired } from '../find-account.js';
import { accounts } from '../tables.js';
import { SESSION_SECONDS } from './auth-of.js';
import type { Exchange } from './exchange-with.js';

export interface Session {
  id: string;
  account: AccountRecord;
  awaitsCode: boolean;
}

/** Nothing is cached, so a removed member or role counts from the next request. */
export async function readSession(
  store: Store,
  { api, call }: Exchange,
  query = { disableRefresh: false },
): Promise<Session | undefined> {
  const session = (await call((options) => api.getSession({ ...options, query })))?.session;
  if (!session || Date.now() - session.createdAt.getTime() > SESSION_SECONDS.absolute * 1000) return undefined;
  const account = await findAccount(store, eq(accounts.id, session.userId));
  if (!account || hasExpired(account)) return undefined;
  return { id: session.id, account, awaitsCode: session.awaitsCode && account.twoFactorEnabled };
}

export async function requireSession(store: Store, exchange: Exchange): Promise<Session> {
  const session = await readSession(store, exchange);
  if (!session) throw new ApiError('unauthenticated', 'signInRequired');
  return session;
}
