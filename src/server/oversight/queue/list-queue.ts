import { inArray } from 'drizzle-orm';
import type { Queue, QueueItem, QueueQuery } from '../../../contract/oversight/review-queue.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readRules } from '../../rules/read-rules.js';
import { claimantOf } from '../held-state.js';
import { isReusable } from '../saved-answers.js';
import { type HeldAnswer, heldAnswers } from '../tables.js';
import type { Deciders } from './deciders.js';
import { inOrderOf, pageQueue, pendingAt } from './page-queue.js';
import type { Reviewer } from './reviewer.js';

export function presentItem({ unseal }: TenantReader, held: HeldAnswer): QueueItem {
  const body = unseal(heldAnswers.body, held.id, held.body);
  const { question, earlierTurns, proposed, citations, webResults } = body;
  const claimant = claimantOf(held);
  return {
    id: held.id,
    requestId: held.id,
    status: claimant ? 'in_review' : 'pending',
    priority: held.priority,
    riskIndex: held.riskScore,
    detectedRisks: held.reasons,
    manager: held.manager,
    tokenizedQuery: question,
    earlierTurns: earlierTurns.map(({ question, answer, expertAnswer }) => ({
      question,
      answer: (held.tier === 'expert' ? expertAnswer : answer) || '…',
    })),
    proposedResponse: body.revised ?? proposed,
    editedByReviewer: body.revised !== undefined,
    revision: held.revision,
    citations,
    webResults,
    reusable: isReusable(body),
    assignedReviewerId: claimant,
    createdAt: held.createdAt.toISOString(),
    enterpriseSlaDeadline: held.enterpriseDeadline.toISOString(),
    isEnterpriseSlaBreached: (held.escalatedAt ?? new Date()) >= held.enterpriseDeadline,
  };
}

export async function listQueue(
  tx: TenantReader,
  reviewer: Reviewer,
  query: QueueQuery,
  deciders: Deciders,
): Promise<Queue> {
  const { items, ...summary } = await pageQueue(tx.db, reviewer, query);
  const ids = items.map(({ id }) => id);
  const rows = await tx.db.select().from(heldAnswers).where(inArray(heldAnswers.id, ids));
  return {
    reviews: inOrderOf(items, rows).map((held) => presentItem(tx, held)),
    ...summary,
    withExperts: await tx.db.$count(heldAnswers, pendingAt('expert')),
    canEscalate: (await readRules(tx)).expertAccess && deciders.expert.length > 0,
  };
}
