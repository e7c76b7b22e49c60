import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { ClauseStatus, DecisionRequest } from '../../contract/assessments.js';
import { digestEvidence } from '../../engine/assessment/compare-findings.js';
import type { LibraryFinding } from '../../engine/assessment/judge-library.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { ApiError, changedMeanwhile } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { auditedClause, findingAt, type OpenAssessment } from './open-assessment.js';
import { readDecisions } from './read-notes.js';
import { recordRun } from './record-run.js';
import { assessmentDecisions } from './tables.js';
import { updateStanding } from './update-standing.js';

function statusFrom(request: DecisionRequest, { verdict }: LibraryFinding): ClauseStatus {
  if (request.kind === 'not_applicable') return request.kind;
  if (request.kind === 'override') return request.verdict;
  if (request.verdict && request.verdict !== verdict) {
    throw new ApiError('conflict', 'The verdict has changed since you opened it. Reload, and look again.');
  }
  return verdict;
}

interface Replacing {
  clause: string;
  replaces?: string | null;
}

/** Refuses to remove a colleague's decision that the caller has not seen. Says whether there was one. */
async function removeDecision(
  tx: TenantWriter,
  assessmentId: string,
  { clause, replaces }: Replacing,
): Promise<boolean> {
  const earlier = (await readDecisions(tx, assessmentId)).get(clause);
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

async function recount(tx: TenantWriter, assessment: OpenAssessment): Promise<void> {
  const { percent } = await updateStanding(tx, assessment);
  await recordRun(tx, assessment.id, { cause: 'decision', percent });
}

/** A person's word on a clause. It stands through every later run. */
export async function decideClause(
  tx: TenantWriter,
  assessment: OpenAssessment,
  request: DecisionRequest,
): Promise<void> {
  const { clause, kind } = request;
  const finding = findingAt(assessment, clause);
  const status = statusFrom(request, finding);
  await removeDecision(tx, assessment.id, request);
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
  await recount(tx, assessment);
}

export async function withdrawDecision(
  tx: TenantWriter,
  assessment: OpenAssessment,
  request: Replacing,
): Promise<void> {
  const { clause } = request;
  findingAt(assessment, clause);
  if (!(await removeDecision(tx, assessment.id, request))) return;
  tx.audit('clause.decision_withdrawn', assessment.id, { clause: auditedClause(assessment, clause) });
  await recount(tx, assessment);
}
