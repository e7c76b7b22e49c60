import { eq } from 'drizzle-orm';
import type { Readiness } from '../../contract/compliance/assessments.js';
import { digestEvidence } from '../../engine/assessment/compare-findings.js';
import { measureReadiness, standingOf } from '../../engine/assessment/measure-readiness.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import type { OpenAssessment } from './open-assessment.js';
import { readDecisions } from './read-decisions.js';
import { type AssessmentStanding, assessments } from './tables.js';

/** To be called after any change of an assessment's result, decisions or scope. */
export async function updateStanding(tx: TenantWriter, assessment: OpenAssessment): Promise<Readiness> {
  const { id, result } = assessment;
  const decisions = await readDecisions(tx, assessment);
  const clauses = (result?.findings ?? []).map((finding) => {
    const decision = decisions.get(finding.clause);
    return {
      ...standingOf(finding, decision),
      clause: finding.clause,
      decided: Boolean(decision),
      operating: false,
      flagged: decision !== undefined && decision.evidence !== digestEvidence(finding),
    };
  });
  const standing: AssessmentStanding = {
    readiness: measureReadiness(clauses),
    flagged: clauses.filter(({ flagged }) => flagged).length,
    statuses: clauses.map(({ clause, status }) => [clause, status]),
    uncounted: clauses.flatMap(({ clause, scored }) => (scored ? [] : clause)),
  };
  await tx.db
    .update(assessments)
    .set({ standing: tx.seal(assessments.standing, id, standing) })
    .where(eq(assessments.id, id));
  return standing.readiness;
}
