import { eq } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { documentDeleted } from './hooks.js';
import { openLibraries } from './open-libraries.js';
import { withdrawQuotations } from './quotations.js';
import { libraryDocuments } from './tables.js';
import { requestUpdate } from './update-library.js';

/** Removes every version with its text and vectors, and its quotes from assessments and chats, in one transaction. */
export async function deleteDocument(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  await changeTenant(platform, scope, async (tx) => {
    const [document] = await tx.db.select().from(libraryDocuments).where(eq(libraryDocuments.id, id));
    if (!document) throw notFound('document');
    assertCan(scope, 'document.delete', document);
    const answers = await withdrawQuotations(tx, id);
    await tx.db.delete(libraryDocuments).where(eq(libraryDocuments.id, id));
    tx.audit('document.deleted', id, { answers });
    await documentDeleted.call(platform, { platform, tx });
    // A run may have been waiting for this document.
    await requestUpdate(platform, tx);
  });
  openLibraries.forget(scope.tenantId, (document) => document.id === id.toLowerCase());
}
