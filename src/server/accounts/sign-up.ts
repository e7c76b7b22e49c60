import { and, eq } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { insertTenant } from '../platform/tenants/insert-tenant.js';
import { createAccount, type NewAccount, refuseTakenAddress } from './create-account.js';

/** The account takes over the visitor's tenant and id, so all that the visitor owned is now the account's. */
export async function signUp(
  store: Store,
  { tenantId: id, plan: visitorPlan }: Scope,
  person: Pick<NewAccount, 'email' | 'name' | 'password'>,
): Promise<void> {
  // Enterprise would hold answers for reviewers, and a personal tenant has none.
  const plan = visitorPlan === 'free' ? 'free' : 'pro';
  await createAccount(store, { ...person, id, organizationId: id, roles: [] }, async (db) => {
    await refuseTakenAddress(db, person.email);
    await insertTenant(db, store.keys, { id, kind: 'visitor', plan: null });
    const isUnclaimed = and(eq(tenants.id, id), eq(tenants.kind, 'visitor'));
    const claimed = await db.update(tenants).set({ kind: 'personal', plan }).where(isUnclaimed).returning();
    if (claimed.length === 0) throw new ApiError('conflict', 'justSignedUp');
  });
}
