import { eq } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { type AccountRecord, findAccount } from './find-account.js';
import { accounts } from './tables.js';

export async function ownAccount(store: Store, { actor }: Scope): Promise<AccountRecord> {
  const account = await findAccount(store, eq(accounts.id, actor.id));
  if (!account) throw new ApiError('unauthenticated', 'signInRequired');
  return account;
}
