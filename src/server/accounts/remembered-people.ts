import { eq, inArray } from 'drizzle-orm';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { accounts, invitations, rememberedPeople } from './tables.js';

export const labelOf = ({ name, email }: { name?: string; email: string }): string =>
  name ? `${name} (${email})` : email;

/**
 * Names members, removed members and the invited, in any organisation, since an expert works outside their own.
 * Give it only ids that a tenant's own records hold. An erased person has no name.
 */
export async function namePeople(store: Store, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const people = await acrossTenants(store, 'accounts', async (db) => [
    ...(await db.select().from(invitations).where(inArray(invitations.id, ids))),
    ...(await db.select().from(rememberedPeople).where(inArray(rememberedPeople.id, ids))),
    ...(await db.select().from(accounts).where(inArray(accounts.id, ids))),
  ]);
  return new Map(people.map((person) => [person.id, labelOf(person)]));
}

/** For an erasure: the audit log keeps their id, and nothing says any more whose it was. */
export async function forgetPerson(tx: TenantWriter, memberId: string): Promise<void> {
  await tx.db.delete(rememberedPeople).where(eq(rememberedPeople.memberId, memberId));
}
