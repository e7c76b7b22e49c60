import { and, desc, eq, isNotNull, ne, sql } from 'drizzle-orm';
import type { Language } from '../../../contract/languages.js';
import type { DecisionRecord } from '../../../contract/oversight/review-queue.js';
import { translator } from '../../../engine/text/translator.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { mayRead, type Reviewer } from '../queue/reviewer.js';
import { isReusable } from '../saved-answers.js';
import { type HeldAnswer, heldAnswers } from '../tables.js';

export interface RecordFilter {
  requestId?: string;
  saved?: boolean;
  before?: string;
  limit?: number;
}

function presentRecord(
  { unseal }: TenantReader,
  reader: Reviewer,
  held: HeldAnswer,
  language: Language,
): DecisionRecord {
  const body = unseal(heldAnswers.body, held.id, held.body);
  const status = held.status === 'approved' ? 'approved' : 'rejected';
  const open = mayRead(reader, held) || body.final === body.proposed;
  return {
    requestId: held.id,
    decision: held.tier === 'expert' ? `expert_${status}` : status,
    tier: held.tier,
    priority: held.priority,
    riskIndex: held.riskScore,
    detectedRisks: held.reasons,
    question: body.question,
    proposedAnswer: open ? body.proposed : translator(language, 'oversight')('records.withheld'),
    finalAnswer: body.final ?? null,
    sources: open || body.final ? body.citations.map(({ frameworkName, clause }) => `${frameworkName} ${clause}`) : [],
    reviewerId: held.decidedBy ?? '',
    reviewer: body.reviewer ?? '',
    reason: body.reason ?? null,
    qualityScore: held.qualityScore,
    escalationCause: held.escalationCause,
    escalationNotes: open ? (body.escalationNotes ?? null) : null,
    heldAt: held.createdAt.toISOString(),
    deadline: (held.expertDeadline ?? held.enterpriseDeadline).toISOString(),
    escalatedAt: held.escalatedAt?.toISOString() ?? null,
    decidedAt: held.decidedAt?.toISOString() ?? '',
    saved: held.savedKey !== null,
    offeredUntil: held.savedUntil && held.savedUntil > new Date() ? held.savedUntil.toISOString() : null,
    reusable: body.final !== undefined && isReusable(body),
  };
}

/** Decided items only, latest first. */
export async function listRecords(
  tx: TenantReader,
  reader: Reviewer,
  filter: RecordFilter,
  language: Language,
): Promise<DecisionRecord[]> {
  const { requestId, saved, before, limit } = filter;
  const query = tx.db
    .select()
    .from(heldAnswers)
    .where(
      and(
        ne(heldAnswers.status, 'pending'),
        requestId ? eq(heldAnswers.id, requestId) : undefined,
        saved ? isNotNull(heldAnswers.savedKey) : undefined,
        before ? sql`(decided_at, id) < (SELECT decided_at, id FROM held_answers WHERE id = ${before})` : undefined,
      ),
    )
    .orderBy(desc(heldAnswers.decidedAt), desc(heldAnswers.id));
  return (await (limit ? query.limit(limit) : query)).map((held) => presentRecord(tx, reader, held, language));
}
