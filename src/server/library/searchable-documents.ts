import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { indexDocument, type SearchableDocument } from '../../engine/library/index-document.js';
import type { Scope } from '../platform/access/authorize.js';
import { can } from '../platform/access/can.js';
import type { Store } from '../platform/store.js';
import { readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { IS_CURRENT, readEncoded, readVersions } from './read-versions.js';
import { libraryVersions } from './tables.js';

const KEEP_OPEN_MILLISECONDS = 10 * 60_000;
/** About 100 MB. */
const MAX_OPEN_PASSAGES = 100_000;

const sizeOf = ({ passages }: SearchableDocument): number => Math.max(1, passages.length);

/** A version's text never changes, so its index is kept while in use. Which versions a caller has is read afresh. */
const opened = new LRUCache<string, SearchableDocument>({
  maxSize: MAX_OPEN_PASSAGES,
  sizeCalculation: sizeOf,
  ttl: KEEP_OPEN_MILLISECONDS,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** A search reads a whole library in order, so one that does not fit would evict each index just before its next use. */
function keep(key: string, document: SearchableDocument): void {
  if (opened.calculatedSize + sizeOf(document) <= MAX_OPEN_PASSAGES) opened.set(key, document);
}

export type QuotableVersions = Awaited<ReturnType<typeof readVersions>>;

/** The versions that the chat may quote to this caller: none for an embed, or for anyone who cannot open the library. */
export async function quotableVersions(tx: TenantReader): Promise<QuotableVersions> {
  return can(tx.scope, 'document.read') ? readVersions(tx, IS_CURRENT) : [];
}

export async function searchableDocuments(
  store: Store,
  scope: Scope,
  versions: QuotableVersions,
): Promise<SearchableDocument[]> {
  const documents: SearchableDocument[] = [];
  for (const { id, documentId, fileName, reader } of versions) {
    const key = `${id} ${reader}`;
    let document = opened.get(key);
    if (!document) {
      const encoded = await readTenant(store, scope, (tx) => readEncoded(tx, eq(libraryVersions.id, id)));
      if (!encoded) continue;
      document = indexDocument(documentId, fileName, encoded);
      keep(key, document);
    }
    documents.push(document);
  }
  return documents;
}
