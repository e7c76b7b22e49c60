import { arrayContains, eq } from 'drizzle-orm';
import type { Store } from '../platform/store.js';
import { type AccountRecord, findAccounts } from './find-account.js';
import { accounts, members } from './tables.js';

/** Opens a transaction of its own. */
export function listMembers(store: Store, tenantId: string): Promise<AccountRecord[]> {
  return findAccounts(store, eq(accounts.organizationId, tenantId));
}

/** Everyone who holds expert_hitl, in any organisation. */
export function listExperts(store: Store): Promise<AccountRecord[]> {
  return findAccounts(store, arrayContains(members.roles, ['expert_hitl']));
}
