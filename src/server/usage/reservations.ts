import { randomUUID } from 'node:crypto';
import { and, eq, gte, inArray, type SQL, sql } from 'drizzle-orm';
import { UNLIMITED } from '../../contract/commerce/plans.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { addCredits, takeCredit } from './add-on-credits.js';
import { type Allowance, allowancesOf, periodOf } from './allowances-of.js';
import { limitReached } from './limit-reached.js';
import { type AllowanceKind, allowanceCounts, allowanceReservations, type Reservation } from './tables.js';

/** A reservation that its server has not renewed for this long was left behind by a crash. */
export const LEASE_SECONDS = 60;
const leaseEnd = () => sql`now() + make_interval(secs => ${LEASE_SECONDS})`;

async function countUse(tx: TenantWriter, holder: string, { month, kind }: Reservation): Promise<number> {
  const [count] = await tx.db
    .insert(allowanceCounts)
    .values({ holder, month, kind, used: 1 })
    .onConflictDoUpdate({
      target: [allowanceCounts.holder, allowanceCounts.month, allowanceCounts.kind],
      set: { used: sql`${allowanceCounts.used} + 1` },
    })
    .returning({ used: allowanceCounts.used });
  return count?.used ?? 1;
}

async function isUsedUp({ db }: TenantWriter, own: Allowance, month: string, kind: AllowanceKind): Promise<boolean> {
  if (own.limit === UNLIMITED) return false;
  const counts = allowanceCounts;
  const isOwn = and(eq(counts.holder, own.holder), eq(counts.month, month), eq(counts.kind, kind));
  return (await db.$count(counts, and(isOwn, gte(counts.used, own.limit)))) > 0;
}

/** Counts first and checks after: the row lock makes that atomic, and a refusal rolls the count back. */
export async function reserve(tx: TenantWriter, kind: AllowanceKind): Promise<Reservation> {
  const allowances = allowancesOf(tx.scope, kind);
  const month = periodOf(tx.scope, kind);
  const isAddOn = (await isUsedUp(tx, allowances[0], month, kind)) && (await takeCredit(tx, kind));
  const charged = isAddOn ? [] : allowances;
  const holders = charged.map(({ holder }) => holder);
  const reservation = { tenantId: tx.scope.tenantId, id: randomUUID(), kind, month, holders };
  for (const { holder, limit } of charged) {
    const used = await countUse(tx, holder, reservation);
    if (limit !== UNLIMITED && used > limit) throw limitReached(tx.scope, kind, allowances[0].limit);
  }
  await tx.db.insert(allowanceReservations).values({ ...reservation, expiresAt: leaseEnd() });
  return reservation;
}

export async function renew(tx: TenantWriter, { id }: Reservation): Promise<void> {
  await tx.db.update(allowanceReservations).set({ expiresAt: leaseEnd() }).where(eq(allowanceReservations.id, id));
  tx.skipAudit();
}

/** Keeps the credit spent. */
export async function settle(tx: TenantWriter, reservation: Reservation): Promise<void> {
  const [held] = await tx.db
    .delete(allowanceReservations)
    .where(eq(allowanceReservations.id, reservation.id))
    .returning();
  // A server that stalled past its lease has been refunded already, yet the work did succeed.
  if (held) return;
  if (reservation.holders.length === 0) await takeCredit(tx, reservation.kind);
  for (const holder of reservation.holders) await countUse(tx, holder, reservation);
}

/** Gives back the credits of the reservations that match, each at most once. */
export async function release(tx: TenantWriter, which: SQL | undefined): Promise<Pick<Reservation, 'id' | 'kind'>[]> {
  const released = await tx.db.delete(allowanceReservations).where(which).returning();
  for (const { kind, month, holders } of released) {
    await tx.db
      .update(allowanceCounts)
      .set({ used: sql`greatest(${allowanceCounts.used} - 1, 0)` })
      .where(
        and(inArray(allowanceCounts.holder, holders), eq(allowanceCounts.month, month), eq(allowanceCounts.kind, kind)),
      );
    if (holders.length === 0) await addCredits(tx, kind, 1);
  }
  return released;
}

/** Releases them, and records that their work failed. */
export async function refund(tx: TenantWriter, which: SQL | undefined, reason: string): Promise<void> {
  tx.skipAudit();
  for (const { id, kind } of await release(tx, which)) tx.audit(`${kind}.failed`, id, { reason, refunded: true });
}
