import { inArray } from 'drizzle-orm';
import { provideTitles } from '../platform/subjects/audit-titles.js';
import { libraryVersions } from './tables.js';

export const documentTitles = provideTitles('document', async ({ db, unseal }, ids) => {
  const { id, documentId, head, number } = libraryVersions;
  const versions = await db
    .select({ id, documentId, head })
    .from(libraryVersions)
    .where(inArray(documentId, ids))
    .orderBy(number);
  return versions.map((version) => [version.documentId, unseal(head, version.id, version.head).fileName]);
});
