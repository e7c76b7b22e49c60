import { and, desc, eq, exists } from 'drizzle-orm';
import { authorizeSystem } from '../platform/access/authorize.js';
import { isAmong } from '../platform/db/is-among.js';
import type { Queries } from '../platform/db/run-transaction.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { OPENED_AHEAD, type Tending } from '../platform/tend-memory.js';
import { openLibraries } from './open-libraries.js';
import { IS_CURRENT } from './read-versions.js';
import { indexKey, openVersions, QUOTABLE_COLUMNS } from './searchable-documents.js';
import { libraryVersions } from './tables.js';

const { tenantId, id, number } = libraryVersions;

async function findInUse(db: Queries): Promise<string[]> {
  const documents = db
    .select({ id })
    .from(libraryVersions)
    .where(and(eq(tenantId, tenants.id), IS_CURRENT));
  const rows = await db
    .select({ id: tenants.id })
    .from(tenants)
    .where(and(OPENED_AHEAD.isInUse, exists(documents)))
    .orderBy(desc(tenants.activeAt))
    .limit(OPENED_AHEAD.most);
  return rows.map((row) => row.id);
}

/** Closes the versions that are no longer current, then opens those of the libraries in use until memory is full. */
export async function tendLibraries(store: Store, { opensAhead, signal }: Tending): Promise<void> {
  const held = openLibraries.tenantIds();
  const { inUse, versions } = await acrossTenants(store, 'search-indexes', async (db) => {
    const inUse = opensAhead ? await findInUse(db) : [];
    const versions = await db
      .select({ tenantId, ...QUOTABLE_COLUMNS })
      .from(libraryVersions)
      .where(and(isAmong(tenantId, [...held, ...inUse]), IS_CURRENT))
      .orderBy(desc(number));
    return { inUse, versions };
  });
  const current = new Set(versions.map(indexKey));
  for (const tenant of held) openLibraries.forget(tenant, (_, key) => !current.has(key));

  for (const tenant of inUse) {
    const missing = versions.filter((it) => it.tenantId === tenant && !openLibraries.find(tenant, indexKey(it)));
    if (signal.aborted) return;
    if (missing.length === 0) continue;
    const scope = await authorizeSystem(store, 'search-indexes', tenant);
    for await (const batch of openVersions(store, scope, missing)) {
      const fits = batch.every(([key, document]) => openLibraries.keep(tenant, key, document, { isSearched: false }));
      if (!fits || signal.aborted) return;
    }
  }
}
