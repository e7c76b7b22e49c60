import type { PackPart } from '../../contract/compliance/assessments.js';
import { readOrganizationName } from '../accounts/read-organization-name.js';
import { exportChain } from '../audit/export-chain.js';
import { openVersionFile } from '../library/read-versions.js';
import { readViewer } from '../library/viewer.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import { dayOf } from '../platform/days.js';
import { openFile, readWholeFile } from '../platform/files/read-file.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { openAssessment } from './open-assessment.js';
import { presentAssessment } from './present-assessment.js';
import type { AssessmentInput } from './read-assessment.js';
import { readRecords } from './records/read-records.js';
import { currentCopy, presentStatement, readSignedCopy } from './statement/read-statement.js';

/** The ZIP for an auditor. Its manifest's hash goes into the audit log that it carries, whose signature so covers it all. */
export async function exportPack(
  platform: Platform,
  scope: Scope,
  { id, language, include }: AssessmentInput & { include?: PackPart[] },
): Promise<{ fileName: string; chunks: AsyncIterable<Uint8Array> }> {
  // An auditor gets what the organisation chose.
  assertCan(scope, include ? 'assessment.run' : 'assessment.read');
  const viewer = await readViewer(platform, scope, language);
  const { fileIds, ...contents } = await readTenant(platform, scope, async (tx) => {
    const opened = await openAssessment(platform, tx, id);
    if (opened.pending) {
      throw new ApiError('conflict', 'assessmentRunning');
    }
    const { statement } = await presentStatement(platform, tx, viewer, opened);
    const latest = statement.signatures.at(-1);
    return {
      assessment: await presentAssessment(platform, tx, viewer, id),
      organizationName: await readOrganizationName(tx),
      statement: currentCopy(statement),
      signed: latest && (await readSignedCopy(platform, tx, viewer, opened, latest.version)),
      fileIds: new Map((await readRecords(tx)).map((record) => [record.id, record.fileId])),
    };
  });
  const parts = include ?? contents.assessment.packParts;
  const { writePack } = await import('../../engine/pack/write-pack.js');
  const chunks = writePack({
    ...contents,
    parts,
    language,
    timestamp: new Date(),
    readVersion: async (versionId) =>
      readWholeFile(platform, await readTenant(platform, scope, (tx) => openVersionFile(tx, versionId))),
    readRecord: async (recordId) =>
      readWholeFile(platform, await readTenant(platform, scope, (tx) => openFile(tx, fileIds.get(recordId) as string))),
    logManifest: (manifest) =>
      changeTenant(platform, scope, async (tx) => tx.audit('pack.exported', id, { manifest, contents: parts.join() })),
    auditLog: exportChain(platform, scope),
  });
  return { fileName: `${contents.assessment.framework.name} audit pack ${dayOf()}.zip`, chunks };
}
