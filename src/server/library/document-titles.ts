import { inArray } from 'drizzle-orm';
import { provideTitles } from '../platform/subjects/audit-titles.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { libraryVersions } from './tables.js';

/** The names of each document's versions, the newest last. */
export async function readDocumentTitles(
  { db, unseal }: TenantReader,
  ids: string[],
): Promise<[id: string, title: string][]> {
  if (ids.length === 0) return [];
  const { id, documentId, head, number } = libraryVersions;
  const versions = await db
    .select({ id, documentId, head })
    .from(libraryVersions)
    .where(inArray(documentId, ids))
    .orderBy(number);
  return versions.map((version) => [version.documentId, unseal(head, version.id, version.head).fileName]);
}

export const documentTitles = provideTitles('document', readDocumentTitles);
