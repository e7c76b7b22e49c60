import { type Assessment, type Assessments, assessmentSummarySchema } from '../../contract/compliance/assessments.js';
import type { Language } from '../../contract/languages.js';
import { withholdParts } from '../../engine/assessment/withhold-parts.js';
import { type LibraryViewer, readViewer } from '../library/viewer.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan, can } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import { readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { listAssessments } from './list-assessments.js';
import { presentAssessment } from './present-assessment.js';

export interface AssessmentInput {
  id: string;
  language: Language;
}

async function presentToReader(
  platform: Platform,
  tx: TenantReader,
  viewer: LibraryViewer,
  id: string,
): Promise<Assessment> {
  const whole = await presentAssessment(platform, tx, viewer, id);
  return can(tx.scope, 'assessment.readWhole') ? whole : withholdParts(whole, whole.packParts);
}

export async function readAssessment(
  platform: Platform,
  scope: Scope,
  { id, language }: AssessmentInput,
): Promise<Assessment> {
  assertCan(scope, 'assessment.read');
  const viewer = await readViewer(platform, scope, language);
  return readTenant(platform, scope, (tx) => presentToReader(platform, tx, viewer, id));
}

/** With the frameworks that have none yet. */
export async function readAssessments(platform: Platform, scope: Scope): Promise<Assessments> {
  assertCan(scope, 'assessment.read');
  const outsider = can(scope, 'assessment.readWhole') ? undefined : await readViewer(platform, scope, 'en');
  return readTenant(platform, scope, async (tx) => {
    const knowledge = await readKnowledge(platform, tx);
    const all: Assessments['assessments'] = [];
    for (const summary of await listAssessments(tx, knowledge)) {
      const shown = outsider ? await presentToReader(platform, tx, outsider, summary.id) : summary;
      all.push(assessmentSummarySchema.parse(shown));
    }
    const taken = new Set(all.map(({ framework }) => framework.id));
    const frameworks = knowledge.catalogues.filter(({ id, checklistFor }) => !checklistFor && !taken.has(id));
    const canEdit = can(scope, 'assessment.run');
    return { assessments: all, frameworks: canEdit ? frameworks : [], canEdit };
  });
}
