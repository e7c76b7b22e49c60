import { createHash, randomUUID } from 'node:crypto';
import { type DocumentDetails, MAX_LIBRARY_DOCUMENTS, MAX_VERSIONS, type UploadReply } from '../../contract/library.js';
import { ApiError, notFound } from '../platform/api-error.js';
import type { Upload } from '../platform/http/read-upload.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { changeDocument } from './change-document.js';
import { byDocument, nameOf } from './list-documents.js';
import { readVersions, type StoredVersion } from './read-versions.js';
import { libraryDocuments, libraryVersions } from './tables.js';

export const sha256Of = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

const sameName = (a: string, b: string): boolean => a.normalize().toLowerCase() === b.normalize().toLowerCase();

/** Only a document's latest content counts, so that going back to an earlier wording is a new version. */
function holds(versions: StoredVersion[], sha256: string): boolean {
  return versions.find(({ status }) => status !== 'failed')?.sha256 === sha256;
}

async function addDocument(tx: TenantWriter, count: number): Promise<string> {
  if (count >= MAX_LIBRARY_DOCUMENTS) {
    throw new ApiError('conflict', `The library holds at most ${MAX_LIBRARY_DOCUMENTS} documents. Delete one first.`);
  }
  const id = randomUUID();
  await tx.db.insert(libraryDocuments).values({ tenantId: tx.scope.tenantId, id, ownerId: tx.scope.actor.id });
  return id;
}

/** Stores a file for the job to read: under the document named, or the one with its file name, or else a new one. */
export async function addVersion(
  tx: TenantWriter,
  { fileName, bytes, fields }: Upload<DocumentDetails>,
  named?: string,
): Promise<{ outcome: UploadReply['outcome']; documentId: string }> {
  const sha256 = sha256Of(bytes);
  const documents = byDocument(await readVersions(tx));
  if (named && !documents.has(named)) throw notFound('Document');
  const find = (test: (versions: StoredVersion[]) => boolean) => [...documents].find(([, all]) => test(all))?.[0];

  const holder = find((versions) => holds(versions, sha256));
  if (holder) return { outcome: 'duplicate', documentId: holder };
  const existing = named ?? find((versions) => sameName(nameOf(versions), fileName));
  // An old copy under another name would otherwise bring withdrawn wording back as evidence.
  const formerHolder = find((versions) => versions.some((it) => it.sha256 === sha256 && it.status !== 'failed'));
  if (formerHolder && formerHolder !== existing) return { outcome: 'duplicate', documentId: formerHolder };

  const documentId = existing ?? (await addDocument(tx, documents.size));
  const number = (documents.get(documentId)?.[0]?.number ?? 0) + 1;
  if (number > MAX_VERSIONS) throw new ApiError('conflict', `A document has at most ${MAX_VERSIONS} versions.`);
  const id = randomUUID();
  await tx.db.insert(libraryVersions).values({
    tenantId: tx.scope.tenantId,
    id,
    documentId,
    number,
    status: 'queued',
    head: tx.seal(libraryVersions.head, id, { fileName, sha256, bytes: bytes.length }),
    file: tx.seal(libraryVersions.file, id, bytes),
    uploadedBy: tx.scope.actor.id,
  });
  tx.audit('document.uploaded', documentId, { versionId: id, number, bytes: bytes.length });
  await changeDocument(tx, documentId, fields);
  return { outcome: existing ? 'new_version' : 'added', documentId };
}
