import { eq } from 'drizzle-orm';
import type { Assessment } from '../../contract/assessments.js';
import type { Language } from '../../contract/languages.js';
import { organizations } from '../accounts/tables.js';
import { exportChain } from '../audit/export-chain.js';
import { openVersionFile } from '../library/read-versions.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import { readWholeFile } from '../platform/files/read-file.js';
import type { Store } from '../platform/store.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { openRecordFile } from './keep-records.js';

/** The ZIP for an auditor. Its manifest's hash goes into the audit log that it carries, whose signature so covers it all. */
export async function exportPack(
  store: Store,
  scope: Scope,
  assessment: Assessment,
  language: Language,
): Promise<AsyncIterable<Uint8Array>> {
  const { id, running } = assessment;
  if (running)
    throw new ApiError(
      'conflict',
      'The assessment is still running, so the pack would be out of date. Try again shortly.',
    );
  const [organization] = await readTenant(store, scope, ({ db }) =>
    db.select({ name: organizations.name }).from(organizations).where(eq(organizations.tenantId, scope.tenantId)),
  );
  const { writePack } = await import('../../engine/pack/write-pack.js');
  return writePack({
    assessment,
    organizationName: organization?.name ?? '',
    language,
    timestamp: new Date(),
    readVersion: async (versionId) =>
      readWholeFile(store, await readTenant(store, scope, (tx) => openVersionFile(tx, versionId))),
    readRecord: async (recordId) =>
      readWholeFile(store, await readTenant(store, scope, (tx) => openRecordFile(tx, id, recordId))),
    logManifest: (manifest) => changeTenant(store, scope, async (tx) => tx.audit('pack.exported', id, { manifest })),
    auditLog: exportChain(store, scope),
  });
}
