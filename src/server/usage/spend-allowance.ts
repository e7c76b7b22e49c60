import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { startStopwatch } from '../../engine/start-stopwatch.js';
import type { Scope } from '../platform/access/authorize.js';
import { toApiError } from '../platform/http/reply-with-error.js';
import type { Store } from '../platform/store.js';
import { changeTenant, type TenantReader, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { LEASE_SECONDS, refund, release, renew, reserve, settle } from './reservations.js';
import { type AllowanceKind, allowanceReservations, type Reservation } from './tables.js';

export interface PaidWork<Received, Made, Result> {
  /** The result of an earlier sending of this request, which then stands at no charge. Asked before and after the work. */
  repeat?(tx: TenantReader): Promise<Result | undefined>;
  /** Commits together with the reservation. */
  receive(tx: TenantWriter): Promise<Received>;
  /** The slow part, outside any transaction. */
  work(received: Received): Promise<Made>;
  /** Whether what was made is delivered at no charge. */
  isFree?(made: Made): boolean;
  /** Commits together with the charge. */
  deliver(tx: TenantWriter, made: Made, received: Received): Promise<Result>;
}

const REFUND_AGAIN_SECONDS = 3;

/** The fault that failed the work may fail the refund too. If it outlasts the lease, the refund job takes over. */
async function giveBack(store: Store, scope: Scope, { id }: Reservation, reason: string): Promise<void> {
  const attempt = () => changeTenant(store, scope, (tx) => refund(tx, eq(allowanceReservations.id, id), reason));
  async function keepTrying(): Promise<void> {
    for (let waited = 0; waited < LEASE_SECONDS; waited += REFUND_AGAIN_SECONDS) {
      await sleep(REFUND_AGAIN_SECONDS * 1000, undefined, { ref: false });
      if (
        await attempt().then(
          () => true,
          () => false,
        )
      )
        return;
    }
  }
  await attempt().catch((err) => {
    store.log.warn({ err }, 'A credit could not be refunded yet');
    void keepTrying();
  });
}

/** Spends one credit on work, and only if its result is stored. */
export async function spendAllowance<Received, Made, Result>(
  store: Store,
  scope: Scope,
  kind: AllowanceKind,
  { repeat, receive, work, isFree, deliver }: PaidWork<Received, Made, Result>,
): Promise<Result> {
  const finished = startStopwatch(kind);
  const begun = await changeTenant(store, scope, async (tx) => {
    const earlier = await repeat?.(tx);
    if (earlier === undefined) return { reservation: await reserve(tx, kind), received: await receive(tx) };
    tx.skipAudit();
    return { earlier };
  });
  if (!begun.reservation) return begun.earlier;
  const { reservation, received } = begun;
  finished('receiving');
  const keepLease = () =>
    changeTenant(store, scope, (tx) => renew(tx, reservation)).catch((err) =>
      store.log.warn({ err }, 'A reservation could not be renewed'),
    );

  const heartbeat = setInterval(keepLease, (LEASE_SECONDS * 1000) / 3).unref();
  try {
    const made = await work(received);
    const finishedLast = startStopwatch(kind);
    const result = await changeTenant(store, scope, async (tx) => {
      if ((await repeat?.(tx)) !== undefined) {
        await refund(tx, eq(allowanceReservations.id, reservation.id), 'repeated');
        // Read again, so that it shows the allowance after the refund.
        return (await repeat?.(tx)) as Result;
      }
      if (isFree?.(made)) await release(tx, eq(allowanceReservations.id, reservation.id));
      else await settle(tx, reservation);
      return deliver(tx, made, received);
    });
    finishedLast('storing');
    return result;
  } catch (error) {
    await giveBack(store, scope, reservation, toApiError(error).code);
    throw error;
  } finally {
    clearInterval(heartbeat);
  }
}
