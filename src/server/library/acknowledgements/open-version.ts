import { eq } from 'drizzle-orm';
import type { ReaderStanding } from '../../../contract/documents/acknowledgements.js';
import { readApprovals } from '../../approvals/read-approvals.js';
import { assertCan } from '../../platform/access/can.js';
import { ApiError } from '../../platform/api-error.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { findVersion, type StoredVersion } from '../read-versions.js';
import { libraryDocuments, libraryVersions } from '../tables.js';

export type OpenVersion = StoredVersion & { ownerId: string; standing: ReaderStanding };

const UNNAMED = { named: (id: string) => ({ id, name: null }) };

export async function openVersion(tx: TenantReader, id: string): Promise<OpenVersion> {
  const version = await findVersion(tx, id);
  const siblings = await tx.db
    .select({ id: libraryVersions.id, ownerId: libraryDocuments.ownerId })
    .from(libraryVersions)
    .innerJoin(libraryDocuments, eq(libraryDocuments.id, libraryVersions.documentId))
    .where(eq(libraryVersions.documentId, version.documentId));
  const ids = siblings.map((sibling) => sibling.id);
  const highest = (await readApprovals(tx, UNNAMED, 'document_version', ids)).at(-1)?.version ?? 0;
  const standing = highest === version.number ? 'in_force' : highest > version.number ? 'replaced' : 'draft';
  return { ...version, ownerId: siblings[0]?.ownerId ?? '', standing };
}

export function assertInForce({ standing }: OpenVersion): void {
  if (standing === 'in_force') return;
  throw new ApiError('conflict', 'onlyLatestAcknowledged');
}

/** For whoever asks staff to read it. */
export async function openToCirculate(tx: TenantReader, id: string): Promise<OpenVersion> {
  const version = await openVersion(tx, id);
  assertCan(tx.scope, 'document.circulate', version);
  assertInForce(version);
  return version;
}
