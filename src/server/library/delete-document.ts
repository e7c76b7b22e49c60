import { eq } from 'drizzle-orm';
import { forgetDeletedEvidence } from '../assessments/settle-assessment.js';
import { assertCan } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { withdrawQuotations } from './quotations.js';
import { libraryDocuments } from './tables.js';

/** Removes every version with its text and vectors, and its quotes from assessments and chats, in one transaction. */
export async function deleteDocument(platform: Platform, tx: TenantWriter, id: string): Promise<void> {
  const [document] = await tx.db.select().from(libraryDocuments).where(eq(libraryDocuments.id, id));
  if (!document) throw notFound('Document');
  assertCan(tx.scope, 'document.delete', document);
  const answers = await withdrawQuotations(tx, id);
  await tx.db.delete(libraryDocuments).where(eq(libraryDocuments.id, id));
  tx.audit('document.deleted', id, { answers });
  await forgetDeletedEvidence(platform, tx);
}
