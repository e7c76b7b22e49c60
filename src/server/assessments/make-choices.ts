import { eq } from 'drizzle-orm';
import { PACK_PARTS, type PackPart } from '../../contract/compliance/assessments.js';
import { ApiError } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { recount } from './decide-clause.js';
import type { OpenAssessment } from './open-assessment.js';
import { assessments, type Choices } from './tables.js';

async function keep(tx: TenantWriter, assessment: OpenAssessment, some: Choices): Promise<OpenAssessment> {
  const { id } = assessment;
  const choices = { ...assessment.choices, ...some };
  await tx.db
    .update(assessments)
    .set({ choices: tx.seal(assessments.choices, id, choices) })
    .where(eq(assessments.id, id));
  return { ...assessment, choices };
}

/** Decisions on a category's clauses are kept while it is out of scope, and count again if it comes back. */
export async function chooseCategories(
  tx: TenantWriter,
  assessment: OpenAssessment,
  { categories }: { categories: string[] },
): Promise<void> {
  const optional = assessment.catalogue.optionalThemes;
  if (!optional || categories.some((id) => !optional.includes(id))) {
    throw new ApiError('invalid_request', 'unknownCategory');
  }
  const chosen = optional.filter((id) => categories.includes(id));
  const changed = await keep(tx, assessment, {
    categories: { chosen, by: tx.scope.actor.id, at: new Date().toISOString() },
  });
  tx.audit('assessment.changed', assessment.id, { categories: chosen.join() });
  if (assessment.result) await recount(tx, changed);
}

export async function choosePackParts(
  tx: TenantWriter,
  assessment: OpenAssessment,
  { parts }: { parts: PackPart[] },
): Promise<void> {
  const packParts = PACK_PARTS.filter((part) => parts.includes(part));
  await keep(tx, assessment, { packParts });
  tx.audit('pack.changed', assessment.id, { contents: packParts.join() });
}
