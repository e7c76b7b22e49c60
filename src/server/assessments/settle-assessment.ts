import { and, eq, notInArray, sql } from 'drizzle-orm';
import type { Run } from '../../contract/compliance/assessments.js';
import { findMoves } from '../../engine/assessment/compare-findings.js';
import { judgeLibrary } from '../../engine/assessment/judge-library.js';
import { redactQuote } from '../../engine/privacy/redact-analysis.js';
import { IS_CURRENT, readVersions, type StoredVersion } from '../library/read-versions.js';
import type { Platform } from '../platform/platform.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { type OpenAssessment, openAssessment } from './open-assessment.js';
import { recordRun } from './record-run.js';
import { assessmentEvidence, assessments } from './tables.js';
import { updateStanding } from './update-standing.js';

/** Decides the verdicts from stored evidence. It calls no model, so it fits in a transaction. */
async function decideFrom(
  tx: TenantWriter,
  assessment: OpenAssessment,
  versions: StoredVersion[],
  cause: Run['cause'],
): Promise<void> {
  const { id, catalogue, result: before } = assessment;
  const names = new Map(versions.map((version) => [version.id, version.fileName]));
  const rows = await tx.db.select().from(assessmentEvidence).where(eq(assessmentEvidence.assessmentId, id));
  const documents = rows.flatMap(({ versionId, evidence }) => {
    const file = names.get(versionId);
    if (file === undefined) return [];
    return { versionId, file, evidence: new Map(tx.unseal(assessmentEvidence.evidence, versionId, evidence)) };
  });
  const findings = judgeLibrary(catalogue, documents).map((finding) => ({
    ...finding,
    quotes: finding.quotes.map(redactQuote),
  }));
  const result = { findings, versionIds: [...names.keys()] };
  await tx.db
    .update(assessments)
    .set({ result: tx.seal(assessments.result, id, result), assessedAt: sql`now()` })
    .where(eq(assessments.id, id));

  const { percent } = await updateStanding(tx, { ...assessment, result });
  const moves = findMoves(before?.findings ?? [], findings);
  const known = new Set(before?.versionIds);
  const versionIds = result.versionIds.filter((versionId) => !known.has(versionId));
  // An upload that could not be read changed nothing.
  const isNews = cause !== 'documents' || versionIds.length > 0 || moves.length > 0;
  if (isNews) await recordRun(tx, id, { cause, percent, moves, versionIds });
  // Every pack holds the audit log, so the readiness stays out of it.
  tx.audit('assessment.run', id, { cause, documents: versions.length, moved: moves.length });
}

/** Ends a run, once every current version has been judged. */
export async function settleAssessment(tx: TenantWriter, assessment: OpenAssessment): Promise<void> {
  const { id, pending } = assessment;
  const versions = await readVersions(tx, IS_CURRENT);
  await decideFrom(tx, assessment, versions, pending ?? 'rerun');
  const isReplaced = notInArray(
    assessmentEvidence.versionId,
    versions.map((version) => version.id),
  );
  await tx.db.delete(assessmentEvidence).where(and(eq(assessmentEvidence.assessmentId, id), isReplaced));
  await tx.db.update(assessments).set({ pending: null }).where(eq(assessments.id, id));
}

/** After a deletion: decides each assessment again from what is left of the documents that it had judged. */
export async function forgetDeletedEvidence(platform: Platform, tx: TenantWriter): Promise<void> {
  const remaining = new Map((await readVersions(tx)).map((version) => [version.id, version]));
  for (const { id } of await tx.db.select({ id: assessments.id }).from(assessments)) {
    const assessment = await openAssessment(platform, tx, id);
    const judged = assessment.result?.versionIds ?? [];
    const left = judged.flatMap((versionId) => remaining.get(versionId) ?? []);
    if (left.length < judged.length) await decideFrom(tx, assessment, left, 'deletion');
  }
}
