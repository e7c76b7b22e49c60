import { desc, sql } from 'drizzle-orm';
import { indexDocument, type SearchableDocument } from '../../engine/library/index-document.js';
import { joinVectors } from '../../engine/library/store-vectors.js';
import type { Scope } from '../platform/access/authorize.js';
import { can } from '../platform/access/can.js';
import { isAmong } from '../platform/db/is-among.js';
import type { Store } from '../platform/store.js';
import { readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { openLibraries } from './open-libraries.js';
import { IS_CURRENT } from './read-versions.js';
import { libraryVersions } from './tables.js';

const { id, documentId, reader, number, head, content, vectors } = libraryVersions;
/** Of vectors. Few round trips for many small documents, and none that keeps other requests waiting. */
const BYTES_AT_ONCE = 1_000_000;

export interface QuotableVersion {
  id: string;
  documentId: string;
  reader: string | null;
  vectorBytes: number;
}

export const QUOTABLE_COLUMNS = {
  id,
  documentId,
  reader,
  vectorBytes: sql<number>`coalesce(octet_length(${vectors}), 0)`,
};

/** One reading of a version never changes, so its index stays right. Which versions a caller has is read afresh. */
export const indexKey = (version: QuotableVersion): string => `${version.id} ${version.reader}`;

export async function currentVersions({ db }: TenantReader): Promise<QuotableVersion[]> {
  return db.select(QUOTABLE_COLUMNS).from(libraryVersions).where(IS_CURRENT).orderBy(desc(number));
}

/** The versions that the chat may quote to this caller: none for an embed, or for anyone who cannot open the library. */
export async function quotableVersions(tx: TenantReader): Promise<QuotableVersion[]> {
  return can(tx.scope, 'document.read') ? currentVersions(tx) : [];
}

type Indexes = Map<string, SearchableDocument>;

/** By id, without the versions that have gone or are no longer current. */
async function buildIndexes(store: Store, scope: Scope, versions: readonly QuotableVersion[]): Promise<Indexes> {
  const ids = versions.map((version) => version.id);
  const stored = await readTenant(store, scope, async ({ db, unseal }) => {
    const rows = await db
      .select({ id, documentId, head, content, vectors })
      .from(libraryVersions)
      .where(isAmong(id, ids));
    return rows.flatMap((row) => {
      if (!row.content || !row.vectors) return [];
      const encoded = joinVectors(unseal(content, row.id, row.content), unseal(vectors, row.id, row.vectors));
      return { ...row, encoded, fileName: unseal(head, row.id, row.head).fileName };
    });
  });
  return new Map(stored.map((row) => [row.id, indexDocument(row.documentId, row.fileName, row.encoded)]));
}

function* inBatches(versions: readonly QuotableVersion[]): Generator<QuotableVersion[]> {
  let [start, bytes] = [0, 0];
  for (const [at, { vectorBytes }] of versions.entries()) {
    bytes += vectorBytes;
    if (bytes < BYTES_AT_ONCE && at < versions.length - 1) continue;
    yield versions.slice(start, at + 1);
    [start, bytes] = [at + 1, 0];
  }
}

/** Those who want a version at the same time share one reading of it. */
const building = new Map<string, Promise<Indexes>>();

/** In order, each with its `indexKey`: from memory, or else built. */
export async function* openVersions(
  store: Store,
  scope: Scope,
  versions: readonly QuotableVersion[],
): AsyncGenerator<[key: string, document: SearchableDocument][]> {
  const kept = (version: QuotableVersion) => openLibraries.find(scope.tenantId, indexKey(version));
  const placeOf = (version: QuotableVersion) => `${scope.tenantId} ${indexKey(version)}`;
  // Release 0.1.0 left some without vectors.
  for (const batch of inBatches(versions.filter(({ vectorBytes }) => vectorBytes > 0))) {
    const missing = batch.filter((version) => !kept(version) && !building.has(placeOf(version)));
    if (missing.length > 0) {
      const built = buildIndexes(store, scope, missing).finally(() => {
        for (const version of missing) building.delete(placeOf(version));
      });
      for (const version of missing) building.set(placeOf(version), built);
    }
    const documents = await Promise.all(
      batch.map((version) => kept(version) ?? building.get(placeOf(version))?.then((built) => built.get(version.id))),
    );
    yield batch.flatMap((version, at) => (documents[at] ? [[indexKey(version), documents[at]]] : []));
  }
}

export async function searchableDocuments(
  store: Store,
  scope: Scope,
  versions: readonly QuotableVersion[],
): Promise<SearchableDocument[]> {
  if (versions.length > 0) openLibraries.noteSearch(scope.tenantId);
  const documents: SearchableDocument[] = [];
  for await (const batch of openVersions(store, scope, versions)) {
    for (const [key, document] of batch) {
      openLibraries.keep(scope.tenantId, key, document, { isSearched: true });
      documents.push(document);
    }
  }
  return documents;
}
