import { eq } from 'drizzle-orm';
import { type PackPart, type Run, USUAL_PACK_PARTS } from '../../contract/compliance/assessments.js';
import type { LibraryFinding } from '../../engine/assessment/judge-library.js';
import type { Catalogue } from '../../engine/knowledge/catalogue-schema.js';
import { ApiError, notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { type AssessmentResult, assessments, type Choices } from './tables.js';

export interface OpenAssessment {
  id: string;
  catalogue: Catalogue;
  pending: Run['cause'] | null;
  choices: Choices;
  /** Absent until the first run has finished. */
  result?: AssessmentResult;
}

export async function openAssessment(platform: Platform, tx: TenantReader, id: string): Promise<OpenAssessment> {
  const [row] = await tx.db.select().from(assessments).where(eq(assessments.id, id));
  const catalogue = row && (await readKnowledge(platform, tx)).catalogue(row.framework);
  if (!row || !catalogue) throw notFound('assessment');
  const result = row.result ? tx.unseal(assessments.result, id, row.result) : undefined;
  const choices = row.choices ? tx.unseal(assessments.choices, id, row.choices) : {};
  return { id, catalogue, pending: row.pending, choices, result };
}

export const packPartsOf = ({ choices }: OpenAssessment): PackPart[] => choices.packParts ?? [...USUAL_PACK_PARTS];

export function findingAt({ result }: OpenAssessment, clause: string): LibraryFinding {
  if (!result) throw new ApiError('conflict', 'assessmentNotRun');
  const finding = result.findings.find((it) => it.clause === clause);
  if (!finding) throw new ApiError('invalid_request', 'clauseNotInAssessment');
  return finding;
}

/** How the audit log names a clause: by its id, unless that is the organisation's own text. */
export function auditedClause({ catalogue }: OpenAssessment, clause: string): string | number {
  return catalogue.own ? catalogue.clauses.findIndex(({ id }) => id === clause) + 1 : clause;
}
