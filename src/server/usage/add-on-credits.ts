import { and, eq, gt, sql } from 'drizzle-orm';
import type { TenantReader, TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { type AllowanceKind, addOnCredits } from './tables.js';

export async function readCredits({ db }: TenantReader): Promise<Record<AllowanceKind, number>> {
  const rows = await db.select().from(addOnCredits);
  return { question: 0, review: 0, ...Object.fromEntries(rows.map(({ kind, remaining }) => [kind, remaining])) };
}

export async function addCredits({ db, scope }: TenantWriter, kind: AllowanceKind, amount: number): Promise<void> {
  await db
    .insert(addOnCredits)
    .values({ tenantId: scope.tenantId, kind, remaining: amount })
    .onConflictDoUpdate({
      target: [addOnCredits.tenantId, addOnCredits.kind],
      set: { remaining: sql`${addOnCredits.remaining} + ${amount}` },
    });
}

/** Says whether there was one to take. */
export async function takeCredit({ db }: TenantWriter, kind: AllowanceKind): Promise<boolean> {
  const taken = await db
    .update(addOnCredits)
    .set({ remaining: sql`${addOnCredits.remaining} - 1` })
    .where(and(eq(addOnCredits.kind, kind), gt(addOnCredits.remaining, 0)))
    .returning();
  return taken.length > 0;
}
