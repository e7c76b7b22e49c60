import type { Assessment, Assessments } from '../../contract/compliance/assessments.js';
import type { Language } from '../../contract/languages.js';
import { readViewer } from '../library/viewer.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan, can } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { listAssessments } from './list-assessments.js';
import { presentAssessment } from './present-assessment.js';

export interface AssessmentInput {
  id: string;
  language: Language;
}

export async function readAssessment(
  platform: Platform,
  scope: Scope,
  { id, language }: AssessmentInput,
): Promise<Assessment> {
  assertCan(scope, 'assessment.read');
  const viewer = await readViewer(platform, scope, language);
  return readTenant(platform, scope, (tx) => presentAssessment(platform, tx, viewer, id));
}

/** With the frameworks that have none yet. */
export async function readAssessments(platform: Platform, scope: Scope): Promise<Assessments> {
  assertCan(scope, 'assessment.read');
  return readTenant(platform, scope, async (tx) => {
    const knowledge = await readKnowledge(platform, tx);
    const all = await listAssessments(tx, knowledge);
    const taken = new Set(all.map(({ framework }) => framework.id));
    const frameworks = knowledge.catalogues.filter(({ id, checklistFor }) => !checklistFor && !taken.has(id));
    const canEdit = can(scope, 'assessment.run');
    return { assessments: all, frameworks: canEdit ? frameworks : [], canEdit };
  });
}
