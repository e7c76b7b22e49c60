import { and, eq } from 'drizzle-orm';
import type { Priority } from '../../contract/chat/answer.js';
import type { Rules } from '../../contract/oversight/rules.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { type HeldAnswer, heldAnswers } from './tables.js';

export const MINUTE_MS = 60_000;
const CLAIM_MS = 30 * MINUTE_MS;

export const UNCLAIMED = { claimedBy: null, claimedAt: null } as const;

export const deadlineFor = (rules: Rules, priority: Priority): Date =>
  new Date(Date.now() + rules.deadlineMinutes[priority] * MINUTE_MS);

/** A claim that was not renewed for half an hour is no claim. */
export function claimantOf({ claimedBy, claimedAt }: Pick<HeldAnswer, 'claimedBy' | 'claimedAt'>): string | null {
  return claimedAt && Date.now() - claimedAt.getTime() < CLAIM_MS ? claimedBy : null;
}

export async function updateHeld(tx: TenantWriter, held: HeldAnswer, change: Partial<HeldAnswer>): Promise<HeldAnswer> {
  await tx.db
    .update(heldAnswers)
    .set(change)
    .where(and(eq(heldAnswers.tenantId, held.tenantId), eq(heldAnswers.id, held.id)));
  return { ...held, ...change };
}
