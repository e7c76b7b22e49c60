import { eq } from 'drizzle-orm';
import type { Language } from '../../contract/languages.js';
import { digestEvidence } from '../../engine/assessment/compare-findings.js';
import { isCompulsory, isOutOfScope } from '../../engine/assessment/exclusions.js';
import { describeScope } from '../../engine/statement/word-statement.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import type { OpenAssessment } from './open-assessment.js';
import { assessmentDecisions, type DecisionBody } from './tables.js';

export interface StoredDecision extends DecisionBody {
  id: string;
  by: string;
  at: Date;
  byScope?: true;
}

/** By clause id. */
export async function readStoredDecisions(
  { db, unseal }: TenantReader,
  assessmentId: string,
): Promise<Map<string, StoredDecision>> {
  const rows = await db.select().from(assessmentDecisions).where(eq(assessmentDecisions.assessmentId, assessmentId));
  return new Map(
    rows.map(({ id, body, decidedBy: by, decidedAt: at }) => {
      const decision = unseal(assessmentDecisions.body, id, body);
      return [decision.clause, { ...decision, id, by, at }];
    }),
  );
}

/** A clause may have become compulsory since a person excluded it. */
export function isVoid({ catalogue }: OpenAssessment, { kind, clause }: StoredDecision): boolean {
  return kind === 'not_applicable' && catalogue.clauses.some((it) => it.id === clause && isCompulsory(catalogue, it));
}

/** The decisions that count, by clause id. To leave a category out of scope is to exclude each of its clauses. */
export async function readDecisions(
  tx: TenantReader,
  assessment: OpenAssessment,
  language: Language = 'en',
): Promise<Map<string, StoredDecision>> {
  const { id, catalogue, result, choices } = assessment;
  const decisions = new Map([...(await readStoredDecisions(tx, id))].filter(([, it]) => !isVoid(assessment, it)));
  const { categories } = choices;
  for (const finding of result?.findings ?? []) {
    if (!categories || !isOutOfScope(catalogue, categories.chosen, finding.theme)) continue;
    decisions.set(finding.clause, {
      ...{ id, clause: finding.clause, by: categories.by, at: new Date(categories.at) },
      kind: 'not_applicable',
      status: 'not_applicable',
      reason: describeScope(catalogue, finding.theme, false, language),
      evidence: digestEvidence(finding),
      byScope: true,
    });
  }
  return decisions;
}
