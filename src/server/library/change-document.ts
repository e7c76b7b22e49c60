import { eq } from 'drizzle-orm';
import type { DocumentDetails } from '../../contract/library.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { libraryDocuments } from './tables.js';

export async function changeDocument(
  tx: TenantWriter,
  id: string,
  { ownerId, reviewDate }: DocumentDetails,
): Promise<void> {
  if (ownerId === undefined && reviewDate === undefined) return;
  const [changed] = await tx.db
    .update(libraryDocuments)
    .set({ ownerId, reviewDate })
    .where(eq(libraryDocuments.id, id))
    .returning();
  if (changed) tx.audit('document.changed', id, { ownerId: changed.ownerId, reviewDate: changed.reviewDate });
  else tx.skipAudit();
}
