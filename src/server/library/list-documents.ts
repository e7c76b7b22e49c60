import { eq } from 'drizzle-orm';
import type { LibraryDocument, Version } from '../../contract/documents/library.js';
import { DocumentError } from '../../engine/documents/document-error.js';
import { can } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import { isPast } from '../platform/days.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readAdoption } from './read-adoption.js';
import { readVersions, type StoredVersion } from './read-versions.js';
import { libraryDocuments, libraryVersions } from './tables.js';
import type { LibraryViewer } from './viewer.js';

function presentVersion(version: StoredVersion, { people, language }: LibraryViewer): Version {
  const { id, number, fileName, sha256, bytes, status, progress, failure, facts } = version;
  return {
    id,
    number,
    fileName,
    sha256,
    bytes,
    status,
    progress,
    failure: failure && new DocumentError(failure.reason, failure.values).messageIn(language),
    pages: facts?.pages,
    ocrPages: facts?.ocrPages ?? [],
    unreadPages: facts?.unreadPages ?? [],
    uploadedBy: people.named(version.uploadedBy),
    uploadedAt: version.uploadedAt.toISOString(),
  };
}

/** Takes one document's versions, newest first. */
export function nameOf(versions: readonly StoredVersion[]): string {
  return (versions.find(({ isCurrent }) => isCurrent) ?? versions[0])?.fileName ?? '';
}

export function byDocument(versions: readonly StoredVersion[]): Map<string, StoredVersion[]> {
  const grouped = new Map<string, StoredVersion[]>();
  for (const version of versions)
    grouped.set(version.documentId, [...(grouped.get(version.documentId) ?? []), version]);
  return grouped;
}

export async function listDocuments(
  tx: TenantReader,
  viewer: LibraryViewer,
  only?: string,
): Promise<LibraryDocument[]> {
  const rows = await tx.db
    .select()
    .from(libraryDocuments)
    .where(only ? eq(libraryDocuments.id, only) : undefined);
  const grouped = byDocument(await readVersions(tx, only ? eq(libraryVersions.documentId, only) : undefined));
  const adoptionOf = await readAdoption(tx, viewer, only ? grouped.get(only)?.map(({ id }) => id) : undefined);
  const { compare } = new Intl.Collator(viewer.language, { numeric: true });
  return rows
    .map(({ id, ownerId, reviewDate, revision, changedBy }): LibraryDocument => {
      const versions = grouped.get(id) ?? [];
      return {
        id,
        name: nameOf(versions),
        owner: viewer.people.named(ownerId),
        reviewDate,
        overdue: isPast(reviewDate),
        currentVersionId: versions.find(({ isCurrent }) => isCurrent)?.id ?? null,
        versions: versions.map((version) => ({ ...presentVersion(version, viewer), ...adoptionOf(version.id) })),
        revision,
        changedBy: changedBy ? viewer.people.named(changedBy) : undefined,
        canTransfer: can(tx.scope, 'document.transfer', { ownerId }),
        canApprove: can(tx.scope, 'approval.give'),
        canDelete: can(tx.scope, 'document.delete', { ownerId }),
      };
    })
    .sort((a, b) => compare(a.name, b.name));
}

export async function findDocument(tx: TenantReader, viewer: LibraryViewer, id: string): Promise<LibraryDocument> {
  const [document] = await listDocuments(tx, viewer, id);
  if (!document) throw notFound('document');
  return document;
}
