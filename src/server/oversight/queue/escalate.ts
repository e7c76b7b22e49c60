import { and, eq } from 'drizzle-orm';
import type { EscalationCause } from '../../../contract/oversight/review-queue.js';
import { reviseMessage } from '../../chat/revise-message.js';
import { notify } from '../../notifications/notify.js';
import { ApiError } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import type { TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { readRules } from '../../rules/read-rules.js';
import { deadlineFor, UNCLAIMED, updateHeld } from '../held-state.js';
import { type HeldAnswer, type HeldBody, heldAnswers } from '../tables.js';

/** Moves the item, and shows its asker who has it now and until when. */
async function moveTo(tx: TenantWriter, held: HeldAnswer, change: Partial<HeldAnswer>): Promise<void> {
  const moved = await updateHeld(tx, held, { ...UNCLAIMED, alertedAt: null, revision: held.revision + 1, ...change });
  const deadline = (moved.expertDeadline ?? moved.enterpriseDeadline).toISOString();
  await reviseMessage(tx, held.messageId, (body) => {
    const { humanReview } = body.shown;
    if (humanReview?.status !== 'held') return body;
    return { ...body, shown: { ...body.shown, humanReview: { ...humanReview, tier: moved.tier, deadline } } };
  });
}

export async function escalate(
  platform: Platform,
  tx: TenantWriter,
  held: HeldAnswer,
  cause: EscalationCause,
  typed?: Pick<HeldBody, 'revised' | 'escalationNotes' | 'maskedNotes'>,
): Promise<void> {
  const rules = await readRules(tx);
  if (!rules.expertAccess) throw new ApiError('conflict', 'expertAccessOff');
  const body = tx.unseal(heldAnswers.body, held.id, held.body);
  await moveTo(tx, held, {
    tier: 'expert',
    escalatedAt: new Date(),
    escalationCause: cause,
    expertDeadline: deadlineFor(rules, held.priority),
    body: tx.seal(heldAnswers.body, held.id, { ...body, ...typed }),
  });
  tx.audit('hold.escalated', held.id, { cause });
  await notify(platform, tx, 'escalated', { about: held });
}

export async function recall(tx: TenantWriter, held: HeldAnswer): Promise<void> {
  await moveTo(tx, held, { tier: 'enterprise', escalatedAt: null, escalationCause: null, expertDeadline: null });
  tx.audit('hold.recalled', held.id);
}

/** When an organisation shuts the experts out, what they had goes back to its own reviewers. */
export async function recallFromExperts(tx: TenantWriter): Promise<void> {
  const withExperts = and(eq(heldAnswers.status, 'pending'), eq(heldAnswers.tier, 'expert'));
  for (const held of await tx.db.select().from(heldAnswers).where(withExperts)) await recall(tx, held);
}
