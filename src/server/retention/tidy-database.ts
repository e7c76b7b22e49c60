import { lt, sql } from 'drizzle-orm';
import type { Store } from '../platform/store.js';
import { rateWindows } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';

export async function tidyDatabase(store: Store): Promise<void> {
  await acrossTenants(store, 'rate-limit', (db) => db.delete(rateWindows).where(lt(rateWindows.endsAt, sql`now()`)));
  if (store.database.kind !== 'embedded') return;
  // PGlite has no background processes: without these, deleted rows and the write-ahead log pile up.
  for (const statement of ['VACUUM (ANALYZE)', 'CHECKPOINT']) {
    await store.database.withConnection((connection) => connection.script(statement));
  }
}
