import type { Version } from '../../contract/documents/library.js';
import { readLatestApprovals } from '../approvals/read-approvals.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { countAcknowledgements } from './acknowledgements/read-readers.js';
import type { LibraryViewer } from './viewer.js';

export type Adoption = Pick<Version, 'approval' | 'acknowledged'>;

/** Who approved a version, and how many have acknowledged it: for all versions, or those named. */
export async function readAdoption(
  tx: TenantReader,
  { people }: LibraryViewer,
  versionIds?: string[],
): Promise<(versionId: string) => Adoption> {
  const approvals = await readLatestApprovals(tx, people, 'document_version', versionIds);
  const counts = await countAcknowledgements(tx, versionIds);
  return (versionId) => ({ approval: approvals.get(versionId), acknowledged: counts.get(versionId) });
}
