import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { blotOutPerson } from '../../engine/privacy/blot-out-person.js';
import type { ErasedPerson } from '../assessments/records/erase-from-copies.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { managementReviews } from './tables.js';

/** Minutes ask for the names of those who attended, and once they are approved nobody can take one out. */
export async function eraseFromMinutes(tx: TenantWriter, person: ErasedPerson): Promise<void> {
  for (const { id, body } of await tx.db.select().from(managementReviews)) {
    const before = tx.unseal(managementReviews.body, id, body);
    const after = blotOutPerson(before, person);
    if (isDeepStrictEqual(after, before)) continue;
    await tx.db
      .update(managementReviews)
      .set({ body: tx.seal(managementReviews.body, id, after) })
      .where(eq(managementReviews.id, id));
  }
}
