import { randomUUID } from 'node:crypto';
import { MAX_LIBRARY_DOCUMENTS, MAX_VERSIONS, type UploadFields } from '../../contract/documents/library.js';
import { ApiError } from '../platform/api-error.js';
import { keepFile, type ReceivedFile } from '../platform/files/write-file.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { setDetails } from './change-document.js';
import { byDocument } from './list-documents.js';
import { type Placement, placeFile } from './place-file.js';
import { readVersions } from './read-versions.js';
import { libraryDocuments, libraryVersions } from './tables.js';

async function addDocument(tx: TenantWriter, count: number): Promise<string> {
  if (count >= MAX_LIBRARY_DOCUMENTS) {
    throw new ApiError('conflict', { key: 'tooManyDocuments', limit: MAX_LIBRARY_DOCUMENTS });
  }
  const id = randomUUID();
  await tx.db.insert(libraryDocuments).values({ tenantId: tx.scope.tenantId, id, ownerId: tx.scope.actor.id });
  return id;
}

/** Stores a file for the job to read: under the document named, or where `placeFile` puts it. */
export async function addVersion(
  tx: TenantWriter,
  { file, fields }: ReceivedFile<UploadFields>,
  named?: string,
): Promise<{ outcome: Placement['outcome']; documentId: string; versionId?: string }> {
  const { fileName: sentName, sha256, bytes } = file;
  const documents = byDocument(await readVersions(tx));
  const place = placeFile(documents, { fileName: sentName, sha256, documentId: named, sameName: fields.sameName });
  if (place.outcome === 'duplicate' || place.outcome === 'name_taken') return place;
  const { outcome, fileName } = place;

  const documentId = place.documentId ?? (await addDocument(tx, documents.size));
  const number = (documents.get(documentId)?.[0]?.number ?? 0) + 1;
  if (number > MAX_VERSIONS) throw new ApiError('conflict', { key: 'tooManyVersions', limit: MAX_VERSIONS });
  const id = randomUUID();
  await tx.db.insert(libraryVersions).values({
    tenantId: tx.scope.tenantId,
    id,
    documentId,
    number,
    status: 'queued',
    head: tx.seal(libraryVersions.head, id, { fileName, sha256, bytes }),
    fileId: await keepFile(tx, file),
    uploadedBy: tx.scope.actor.id,
  });
  tx.audit('document.uploaded', documentId, { versionId: id, number, bytes });
  await setDetails(tx, documentId, fields);
  return { outcome, documentId, versionId: id };
}
