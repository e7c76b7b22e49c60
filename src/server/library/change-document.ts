import { eq } from 'drizzle-orm';
import type { DocumentDetails } from '../../contract/library.js';
import { assertCan } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { libraryDocuments } from './tables.js';

export async function changeDocument(
  tx: TenantWriter,
  id: string,
  { ownerId, reviewDate }: DocumentDetails,
): Promise<void> {
  if (ownerId === undefined && reviewDate === undefined) return;
  const ours = eq(libraryDocuments.id, id);
  const [document] = await tx.db.select().from(libraryDocuments).where(ours);
  if (!document) throw notFound('Document');
  const changed = {
    ownerId: ownerId ?? document.ownerId,
    reviewDate: reviewDate === undefined ? document.reviewDate : reviewDate,
  };
  if (changed.ownerId !== document.ownerId) assertCan(tx.scope, 'document.transfer', document);
  await tx.db.update(libraryDocuments).set(changed).where(ours);
  tx.audit('document.changed', id, changed);
}
