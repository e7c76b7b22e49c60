import { eq } from 'drizzle-orm';
import type { DocumentChange, DocumentDetails, LibraryDocument } from '../../contract/documents/library.js';
import type { Language } from '../../contract/languages.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { changedMeanwhile, notFound } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { findDocument } from './list-documents.js';
import { libraryDocuments } from './tables.js';
import { readViewer } from './viewer.js';

export async function setDetails(tx: TenantWriter, id: string, details: DocumentDetails): Promise<void> {
  const ours = eq(libraryDocuments.id, id);
  const [document] = await tx.db.select().from(libraryDocuments).where(ours);
  if (!document) throw notFound('document');
  const { ownerId = document.ownerId, reviewDate = document.reviewDate } = details;
  if (ownerId !== document.ownerId) assertCan(tx.scope, 'document.transfer', document);
  else if (reviewDate === document.reviewDate) return;
  await tx.db
    .update(libraryDocuments)
    .set({ ownerId, reviewDate, revision: document.revision + 1, changedBy: tx.scope.actor.id })
    .where(ours);
  tx.audit(
    'document.changed',
    id,
    changesBetween({ ownerId: document.ownerId, reviewDate: document.reviewDate }, { ownerId, reviewDate }),
  );
}

export async function changeDocument(
  store: Store,
  scope: Scope,
  { id, language, revision, ...details }: DocumentChange & { id: string; language: Language },
): Promise<LibraryDocument> {
  assertCan(scope, 'document.update');
  const viewer = await readViewer(store, scope, language);
  viewer.people.checkOwner(details.ownerId);
  return changeTenant(store, scope, async (tx) => {
    const current = await findDocument(tx, viewer, id);
    if (revision !== undefined && revision !== current.revision) throw changedMeanwhile(current);
    await setDetails(tx, id, details);
    return findDocument(tx, viewer, id);
  });
}
