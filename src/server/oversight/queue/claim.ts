import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Outcome } from '../../../contract/oversight/review-queue.js';
import { ApiError, changedMeanwhile, notFound } from '../../platform/api-error.js';
import type { TenantReader, TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { claimantOf, UNCLAIMED, updateHeld } from '../held-state.js';
import { type HeldAnswer, heldAnswers } from '../tables.js';
import { presentItem } from './list-queue.js';
import { mayRead, type Reviewer } from './reviewer.js';

export async function findHeld({ db }: TenantReader, id: string): Promise<HeldAnswer> {
  const [held] = z.guid().safeParse(id).success
    ? await db.select().from(heldAnswers).where(eq(heldAnswers.id, id))
    : [];
  if (!held) throw notFound('review');
  return held;
}

/** The item, if this reviewer may act on it now. A tenant's changes take turns, so of two who race, one gets 409. */
export async function takeHeld(
  tx: TenantWriter,
  reviewer: Reviewer,
  requestId: string,
  seenRevision?: number,
): Promise<HeldAnswer> {
  const held = await findHeld(tx, requestId);
  if (reviewer.tier === 'expert' && held.tier !== 'expert') throw notFound('review');
  if (!mayRead(reviewer, held)) throw new ApiError('forbidden', 'ownQuestion');
  if (held.status !== 'pending') throw new ApiError('conflict', 'alreadyDecided');
  if (held.tier !== reviewer.tier) throw new ApiError('conflict', 'escalatedToExpert');
  if ((claimantOf(held) ?? reviewer.id) !== reviewer.id) {
    throw new ApiError('conflict', 'claimedByAnother');
  }
  if ((seenRevision ?? held.revision) !== held.revision) throw changedMeanwhile(presentItem(tx, held));
  return held;
}

/** Claiming again renews the claim. */
export async function claim(tx: TenantWriter, reviewer: Reviewer, requestId: string): Promise<Outcome> {
  const held = await takeHeld(tx, reviewer, requestId);
  await updateHeld(tx, held, { claimedBy: reviewer.id, claimedAt: new Date() });
  if (claimantOf(held)) tx.skipAudit();
  else tx.audit('hold.claimed', held.id, { reviewerId: reviewer.id, tier: held.tier });
  return { success: true, requestId, status: 'in_review' };
}

export async function release(tx: TenantWriter, reviewer: Reviewer, requestId: string): Promise<Outcome> {
  const held = await takeHeld(tx, reviewer, requestId);
  await updateHeld(tx, held, UNCLAIMED);
  tx.audit('hold.released', held.id, { reviewerId: reviewer.id, tier: held.tier });
  return { success: true, requestId, status: 'pending' };
}
