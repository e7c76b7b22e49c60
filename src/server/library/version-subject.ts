import { inArray } from 'drizzle-orm';
import { can } from '../platform/access/can.js';
import { provideSubject } from '../platform/subjects/subject-source.js';
import { readVersions } from './read-versions.js';
import { libraryVersions } from './tables.js';

export const versionSubject = provideSubject('document_version', {
  async names(_, tx, ids) {
    const versions = can(tx.scope, 'document.read') ? await readVersions(tx, inArray(libraryVersions.id, ids)) : [];
    return new Map(versions.map(({ id, fileName }) => [id, fileName]));
  },
});
