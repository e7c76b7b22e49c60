import { getTableColumns } from 'drizzle-orm';
import type { AssessmentSummary } from '../../contract/compliance/assessments.js';
import { measureReadiness } from '../../engine/assessment/measure-readiness.js';
import type { Knowledge } from '../../engine/knowledge/knowledge.js';
import { IS_CURRENT, IS_UNFINISHED } from '../library/read-versions.js';
import { libraryVersions } from '../library/tables.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { listUnjudged } from './advance-assessment.js';
import { operatingKeys, readRecords } from './records/read-records.js';
import { type AssessmentStanding, assessments } from './tables.js';

const { result: _, ...lightColumns } = getTableColumns(assessments);

async function progressOf(tx: TenantReader, id: string): Promise<AssessmentSummary['progress']> {
  const current = await tx.db.$count(libraryVersions, IS_CURRENT);
  const done = current - (await listUnjudged(tx, id)).length;
  return { done, total: current + (await tx.db.$count(libraryVersions, IS_UNFINISHED)) };
}

/** The oldest first. */
export async function listAssessments(
  tx: TenantReader,
  knowledge: Knowledge,
): Promise<(AssessmentSummary & AssessmentStanding)[]> {
  const summaries: (AssessmentSummary & AssessmentStanding)[] = [];
  const rows = await tx.db.select(lightColumns).from(assessments).orderBy(assessments.createdAt);
  const operating = operatingKeys(await readRecords(tx));
  for (const { id, framework, pending, standing, assessedAt } of rows) {
    const catalogue = knowledge.catalogue(framework);
    if (!catalogue) continue;
    const stood: AssessmentStanding = standing
      ? tx.unseal(assessments.standing, id, standing)
      : { readiness: measureReadiness([]), flagged: 0, statuses: [] };
    const shown = stood.statuses.filter(
      ([clause]) => operating.has(`${framework}:${clause}`) && !stood.uncounted?.includes(clause),
    );
    summaries.push({
      id,
      framework: { id: framework, name: catalogue.name, edition: catalogue.edition },
      running: pending !== null,
      progress: pending ? await progressOf(tx, id) : { done: 0, total: 0 },
      assessedAt: assessedAt?.toISOString() ?? null,
      ...stood,
      readiness: { ...stood.readiness, operating: shown.length },
    });
  }
  return summaries;
}
