import { and, eq, inArray, isNotNull, notExists } from 'drizzle-orm';
import { judgeDigest } from '../../engine/analysis-digests.js';
import type { JudgeOutputs } from '../../engine/evidence/read-proposals.js';
import type { Catalogue } from '../../engine/knowledge/catalogue-schema.js';
import { findEvidence } from '../../engine/review/find-evidence.js';
import { IS_CURRENT, IS_UNFINISHED, readEncoded } from '../library/read-versions.js';
import { libraryVersions } from '../library/tables.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { openAssessment } from './open-assessment.js';
import { settleAssessment } from './settle-assessment.js';
import { assessmentEvidence, assessments } from './tables.js';

/** The current versions that this assessment has still to judge. */
export async function listUnjudged({ db }: TenantReader, id: string): Promise<string[]> {
  const { assessmentId, versionId, method } = assessmentEvidence;
  const judged = db
    .select({ versionId })
    .from(assessmentEvidence)
    .where(and(eq(assessmentId, id), eq(versionId, libraryVersions.id), eq(method, judgeDigest())));
  const rows = await db
    .select({ id: libraryVersions.id })
    .from(libraryVersions)
    .where(and(IS_CURRENT, notExists(judged)));
  return rows.map((row) => row.id);
}

async function findNext(platform: Platform, tx: TenantReader) {
  // Whoever finishes the last file of a batch runs the assessments, once.
  if ((await tx.db.$count(libraryVersions, IS_UNFINISHED)) > 0) return undefined;
  const knowledge = await readKnowledge(platform, tx);
  const pending = await tx.db
    .select({ id: assessments.id, framework: assessments.framework })
    .from(assessments)
    .where(isNotNull(assessments.pending))
    .orderBy(assessments.createdAt);
  for (const { id, framework } of pending) {
    const catalogue = knowledge.catalogue(framework);
    if (catalogue) return { id, catalogue, unjudged: await listUnjudged(tx, id) };
  }
  return undefined;
}

/** What the judge said of the document's earlier version, whose evidence stays until the run is settled. */
async function earlierOutputs({ db, unseal }: TenantReader, id: string, laterId: string): Promise<JudgeOutputs> {
  const { assessmentId, versionId, method, outputs } = assessmentEvidence;
  const ofLater = db
    .select({ id: libraryVersions.documentId })
    .from(libraryVersions)
    .where(eq(libraryVersions.id, laterId));
  const [row] = await db
    .select({ versionId, outputs })
    .from(assessmentEvidence)
    .innerJoin(libraryVersions, eq(libraryVersions.id, versionId))
    .where(and(eq(assessmentId, id), eq(method, judgeDigest()), inArray(libraryVersions.documentId, ofLater)))
    .limit(1);
  return new Map(row?.outputs ? unseal(outputs, row.versionId, row.outputs) : []);
}

async function judgeVersion(
  platform: Platform,
  scope: Scope,
  id: string,
  catalogue: Catalogue,
  versionId: string,
  signal: AbortSignal,
) {
  const isVersion = eq(libraryVersions.id, versionId);
  const { document, outputs } = await readTenant(platform, scope, async (tx) => ({
    document: await readEncoded(tx, isVersion),
    outputs: await earlierOutputs(tx, id, versionId),
  }));
  const found = document ? await findEvidence(platform.engine.models, document, catalogue, { outputs, signal }) : [];
  await changeTenant(platform, scope, async (tx) => {
    const counts = [
      await tx.db.$count(libraryVersions, isVersion),
      await tx.db.$count(assessments, eq(assessments.id, id)),
    ];
    if (counts.includes(0)) return;
    tx.skipAudit();
    const judged = {
      method: judgeDigest(),
      evidence: tx.seal(assessmentEvidence.evidence, versionId, [...found]),
      outputs: tx.seal(assessmentEvidence.outputs, versionId, [...outputs]),
    };
    await tx.db
      .insert(assessmentEvidence)
      .values({ tenantId: scope.tenantId, assessmentId: id, versionId, ...judged })
      .onConflictDoUpdate({
        target: [assessmentEvidence.tenantId, assessmentEvidence.assessmentId, assessmentEvidence.versionId],
        set: judged,
      });
  });
}

const VERSIONS_PER_STEP = 2;

/** One step of the pending runs: judges a few documents, or settles a run that has judged all. False if none is due. */
export async function advanceAssessment(platform: Platform, scope: Scope, signal: AbortSignal): Promise<boolean> {
  const next = await readTenant(platform, scope, (tx) => findNext(platform, tx));
  if (!next) return false;
  const { id, catalogue, unjudged } = next;
  for (const versionId of unjudged.slice(0, VERSIONS_PER_STEP)) {
    await judgeVersion(platform, scope, id, catalogue, versionId, signal);
  }
  if (unjudged.length > VERSIONS_PER_STEP) return true;
  await changeTenant(platform, scope, async (tx) => {
    // A file may have arrived meanwhile.
    const now = await findNext(platform, tx);
    if (now?.id === id && now.unjudged.length === 0) await settleAssessment(tx, await openAssessment(platform, tx, id));
  });
  return true;
}
