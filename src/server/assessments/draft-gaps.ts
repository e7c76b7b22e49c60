import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { dayOf } from '../platform/days.js';
import type { Platform } from '../platform/platform.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { findingAt, openAssessment } from './open-assessment.js';
import { type AssessmentInput, readAssessment } from './read-assessment.js';

/** Policy text for the chosen clauses, as a DOCX. */
export async function draftGaps(
  platform: Platform,
  scope: Scope,
  { id, clauses, language }: AssessmentInput & { clauses: string[] },
): Promise<{ fileName: string; bytes: Uint8Array }> {
  assertCan(scope, 'assessment.draft');
  const opened = await readTenant(platform, scope, (tx) => openAssessment(platform, tx, id));
  for (const clause of clauses) findingAt(opened, clause);
  const assessment = await readAssessment(platform, scope, { id, language });
  const { draftMissingText } = await import('../../engine/pack/draft-missing-text.js');
  const bytes = await draftMissingText({ assessment, catalogue: opened.catalogue, clauses, language });
  return { fileName: `${assessment.framework.name} draft ${dayOf()}.docx`, bytes };
}
