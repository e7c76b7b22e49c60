import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { and, eq, isNotNull, notExists } from 'drizzle-orm';
import type { Catalogue } from '../../engine/knowledge/catalogue-schema.js';
import { packagePath } from '../../engine/package-path.js';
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

const methods = new WeakMap<Catalogue, string>();

function methodOf(catalogue: Catalogue): string {
  if (!methods.has(catalogue)) {
    const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
    // An imported catalogue never changes, and no digest of its text may stand in the open.
    const judgedBy = JSON.stringify([version, catalogue.own ? catalogue.id : catalogue.clauses]);
    methods.set(catalogue, createHash('sha256').update(judgedBy).digest('base64url'));
  }
  return methods.get(catalogue) as string;
}

/** The current versions that this assessment has still to judge. */
export async function listUnjudged({ db }: TenantReader, id: string, catalogue: Catalogue): Promise<string[]> {
  const { assessmentId, versionId, method } = assessmentEvidence;
  const judged = db
    .select({ versionId })
    .from(assessmentEvidence)
    .where(and(eq(assessmentId, id), eq(versionId, libraryVersions.id), eq(method, methodOf(catalogue))));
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
    if (catalogue) return { id, catalogue, unjudged: await listUnjudged(tx, id, catalogue) };
  }
  return undefined;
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
  const document = await readTenant(platform, scope, (tx) => readEncoded(tx, isVersion));
  if (!document) return;
  const found = await findEvidence(platform.engine.models, document, catalogue, signal);
  await changeTenant(platform, scope, async (tx) => {
    const counts = [
      await tx.db.$count(libraryVersions, isVersion),
      await tx.db.$count(assessments, eq(assessments.id, id)),
    ];
    if (counts.includes(0)) return;
    tx.skipAudit();
    const judged = {
      method: methodOf(catalogue),
      evidence: tx.seal(assessmentEvidence.evidence, versionId, [...found]),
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

const VERSIONS_PER_STEP = 8;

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
