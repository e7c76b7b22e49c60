import { join } from 'node:path';
import { encodeDocument } from '../engine/evidence/encode-document.js';
import { indexDocument, type SearchableDocument } from '../engine/library/index-document.js';
import type { Models } from '../engine/models/models.js';
import type { FolderListing } from './list-folder.js';
import { readDocumentFile } from './read-document-file.js';

/** Makes a folder's documents searchable, and says which could not be read. */
export async function indexFolder(
  models: Models,
  folder: string,
  listing: FolderListing,
  signal?: AbortSignal,
): Promise<{ documents: SearchableDocument[]; errors: FolderListing['errors'] }> {
  const documents: SearchableDocument[] = [];
  const errors = [...listing.errors];
  for (const file of listing.files) {
    signal?.throwIfAborted();
    const read = await readDocumentFile(join(folder, file));
    if ('error' in read) errors.push({ file, error: read.error });
    else documents.push(indexDocument(file, file, await encodeDocument(models, read.document)));
  }
  return { documents, errors };
}
