import { randomUUID } from 'node:crypto';
import { desc, eq } from 'drizzle-orm';
import type { Run } from '../../contract/compliance/assessments.js';
import type { StoredVersion } from '../library/read-versions.js';
import { dayOf } from '../platform/days.js';
import type { TenantReader, TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { assessmentRuns } from './tables.js';

const RUNS_SHOWN = 200;

function latestRuns({ db }: TenantReader, assessmentId: string, count: number) {
  return db
    .select()
    .from(assessmentRuns)
    .where(eq(assessmentRuns.assessmentId, assessmentId))
    .orderBy(desc(assessmentRuns.at))
    .limit(count);
}

/** Adds a point to the history. A day's decisions in a row make one point; the audit log has each. */
export async function recordRun(
  tx: TenantWriter,
  assessmentId: string,
  {
    cause,
    percent,
    moves = [],
    versionIds = [],
  }: Pick<Run, 'cause' | 'percent'> & { moves?: Run['moves']; versionIds?: string[] },
): Promise<void> {
  const [last] = await latestRuns(tx, assessmentId, 1);
  if (cause === 'decision' && last?.percent === percent) return;
  if (cause === 'decision' && last?.cause === cause && dayOf(last.at) === dayOf()) {
    await tx.db.delete(assessmentRuns).where(eq(assessmentRuns.id, last.id));
  }
  const id = randomUUID();
  const body = tx.seal(assessmentRuns.body, id, { moves, versionIds });
  await tx.db.insert(assessmentRuns).values({ tenantId: tx.scope.tenantId, id, assessmentId, cause, percent, body });
}

export async function readRuns(
  tx: TenantReader,
  assessmentId: string,
  versions: ReadonlyMap<string, StoredVersion>,
): Promise<Run[]> {
  return (await latestRuns(tx, assessmentId, RUNS_SHOWN)).toReversed().map(({ id, at, cause, percent, body }) => {
    const { moves, versionIds } = tx.unseal(assessmentRuns.body, id, body);
    const documents = versionIds
      .flatMap((versionId) => versions.get(versionId) ?? [])
      .map(({ fileName, number }) => ({ name: fileName, number }));
    return { at: at.toISOString(), cause, percent, documents, moves };
  });
}
