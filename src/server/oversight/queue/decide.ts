import type { Outcome } from '../../../contract/oversight/review-queue.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import { translator } from '../../../engine/text/translator.js';
import { restoreText } from '../../chat/placeholders.js';
import { reviseMessage } from '../../chat/revise-message.js';
import { showFit, showSources } from '../../chat/show-sources.js';
import type { MessageBody } from '../../chat/tables.js';
import { notify } from '../../notifications/notify.js';
import { ApiError } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import type { TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { UNCLAIMED, updateHeld } from '../held-state.js';
import { saveAnswer } from '../saved-answers.js';
import { type HeldBody, heldAnswers } from '../tables.js';
import { takeHeld } from './claim.js';
import type { Reviewer } from './reviewer.js';

export interface ReviewerDecision {
  requestId: string;
  approve: boolean;
  notes?: string | null;
  editedResponse?: string | null;
  qualityScore?: number;
  revision?: number;
  saveAnswer?: boolean | null;
}

type Mark = Pick<Reviewer, 'tier'> & { requestId: string; decidedAt: string };

function deliverOutcome({ shown, waiting }: MessageBody, body: HeldBody, mark: Mark): MessageBody {
  const { placeholders = [], switches = {}, memo } = waiting ?? {};
  if (body.final === undefined) {
    const reason = restoreText(body.reason ?? '', placeholders);
    const content = translator(body.language, 'oversight')('rejected');
    return { shown: { ...shown, content, humanReview: { status: 'rejected', ...mark, reason } } };
  }
  const { cited, ...sources } = showSources(body, switches);
  const edited = body.final !== body.proposed;
  const humanReview = { status: 'approved' as const, ...mark, edited };
  const approved = { ...shown, ...sources, content: restoreText(body.final, placeholders), humanReview };
  return edited ? { cited, shown: approved } : { cited, memo, shown: { ...approved, ...showFit(body) } };
}

/** The only way by which held text reaches its asker. The record and their message change together. */
export async function decide(
  platform: Platform,
  tx: TenantWriter,
  reviewer: Reviewer,
  { requestId, approve, notes, editedResponse, qualityScore, ...options }: ReviewerDecision,
): Promise<Outcome> {
  const held = await takeHeld(tx, reviewer, requestId, options.revision);
  if (!approve && !notes) throw new ApiError('invalid_request', 'rejectionNeedsReason');

  const proposal = tx.unseal(heldAnswers.body, held.id, held.body);
  const offered = proposal.revised ?? proposal.proposed;
  const edited = !!editedResponse && editedResponse !== offered.trim();
  const released = edited ? redactForStorage(editedResponse) : offered;
  const body: HeldBody = {
    ...proposal,
    isFollowUp: proposal.isFollowUp ?? proposal.earlierTurns.length > 0,
    earlierTurns: [],
    revised: undefined,
    final: approve ? released : undefined,
    reason: notes ? redactForStorage(notes) : undefined,
    reviewer: reviewer.name,
  };
  const status = approve ? 'approved' : 'rejected';
  const decidedAt = new Date();
  const decided = await updateHeld(tx, held, {
    ...UNCLAIMED,
    status,
    decidedAt,
    decidedBy: reviewer.id,
    qualityScore: qualityScore ?? null,
    body: tx.seal(heldAnswers.body, held.id, body),
  });

  const mark = { requestId: held.id, tier: held.tier, decidedAt: decidedAt.toISOString() };
  const delivered = await reviseMessage(tx, held.messageId, (message) => deliverOutcome(message, body, mark));
  tx.audit(`hold.${status}`, held.id, {
    reviewerId: reviewer.id,
    tier: held.tier,
    edited: approve && edited,
    ownQuestion: held.askerId === reviewer.id,
  });
  if (delivered) await notify(platform, tx, status, { about: held });
  if (approve && options.saveAnswer) await saveAnswer(platform, tx, decided);
  return { success: true, requestId, status: held.tier === 'expert' ? `expert_${status}` : status };
}
