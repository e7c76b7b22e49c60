import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { ClauseStatus, DecisionRequest } from '../../contract/compliance/assessments.js';
import { digestEvidence } from '../../engine/assessment/compare-findings.js';
import { isCompulsory, isOutOfScope } from '../../engine/assessment/exclusions.js';
import type { LibraryFinding } from '../../engine/assessment/judge-library.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { ApiError, changedMeanwhile } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { auditedClause, findingAt, type OpenAssessment } from './open-assessment.js';
import { isVoid, readStoredDecisions, type StoredDecision } from './read-decisions.js';
import { recordRun } from './record-run.js';
import { assessmentDecisions } from './tables.js';
import { updateStanding } from './update-standing.js';

function statusFrom(request: DecisionRequest, { verdict }: LibraryFinding): ClauseStatus {
  if (request.kind === 'not_applicable') return request.kind;
  if (request.kind === 'override') return request.verdict;
  if (request.verdict && request.verdict !== verdict) {
    throw new ApiError('conflict', 'verdictChanged');
  }
  return verdict;
}

/** Refuses to remove a colleague's decision that the caller has not seen. Says whether there was one. */
export async function removeDecision(
  tx: TenantWriter,
  earlier: StoredDecision | undefined,
  replaces: string | null | undefined,
): Promise<boolean> {
  const wasSeen =
    replaces === undefined ? !earlier || earlier.by === tx.scope.actor.id : replaces === (earlier?.id ?? null);
  if (!earlier) {
    if (wasSeen) return false;
    throw changedMeanwhile(null);
  }
  const { id, kind, status, reason, inclusion, by, at } = earlier;
  if (!wasSeen) throw changedMeanwhile({ id, kind, status, reason, inclusion, by: { id: by }, at: at.toISOString() });
  await tx.db.delete(assessmentDecisions).where(eq(assessmentDecisions.id, id));
  return true;
}

export async function recount(tx: TenantWriter, assessment: OpenAssessment): Promise<void> {
  const { percent } = await updateStanding(tx, assessment);
  await recordRun(tx, assessment.id, { cause: 'decision', percent });
}

export function assertInScope({ catalogue, choices }: OpenAssessment, { theme }: LibraryFinding): void {
  if (!isOutOfScope(catalogue, choices.categories?.chosen, theme)) return;
  throw new ApiError('conflict', 'categoryOutOfScope');
}

/** The caller recounts. */
export async function storeDecision(
  tx: TenantWriter,
  assessment: OpenAssessment,
  request: DecisionRequest,
  earlier: StoredDecision | undefined,
): Promise<void> {
  const { clause, kind } = request;
  const finding = findingAt(assessment, clause);
  assertInScope(assessment, finding);
  if (kind === 'not_applicable' && isCompulsory(assessment.catalogue, finding)) {
    throw new ApiError('invalid_request', 'clauseCompulsory');
  }
  const status = statusFrom(request, finding);
  // A void decision is shown to nobody, so nobody can have seen it.
  await removeDecision(tx, earlier, earlier && isVoid(assessment, earlier) ? earlier.id : request.replaces);
  const id = randomUUID();
  const inclusion = kind !== 'not_applicable' && request.inclusion ? redactForStorage(request.inclusion) : undefined;
  const body = {
    clause,
    kind,
    status,
    reason: redactForStorage(request.reason),
    inclusion,
    evidence: digestEvidence(finding),
  };
  await tx.db.insert(assessmentDecisions).values({
    tenantId: tx.scope.tenantId,
    id,
    assessmentId: assessment.id,
    body: tx.seal(assessmentDecisions.body, id, body),
    decidedBy: tx.scope.actor.id,
  });
  tx.audit('clause.decided', assessment.id, {
    clause: auditedClause(assessment, clause),
    kind,
    status,
    machine: finding.verdict,
  });
}

/** A person's word on a clause. It stands through every later run. */
export async function decideClause(
  tx: TenantWriter,
  assessment: OpenAssessment,
  request: DecisionRequest,
): Promise<void> {
  await storeDecision(tx, assessment, request, (await readStoredDecisions(tx, assessment.id)).get(request.clause));
  await recount(tx, assessment);
}

export async function withdrawDecision(
  tx: TenantWriter,
  assessment: OpenAssessment,
  { clause, replaces }: { clause: string; replaces?: string },
): Promise<void> {
  assertInScope(assessment, findingAt(assessment, clause));
  if (!(await removeDecision(tx, (await readStoredDecisions(tx, assessment.id)).get(clause), replaces))) return;
  tx.audit('clause.decision_withdrawn', assessment.id, { clause: auditedClause(assessment, clause) });
  await recount(tx, assessment);
}
