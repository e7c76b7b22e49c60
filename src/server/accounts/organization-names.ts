import { inArray } from 'drizzle-orm';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { organizations } from './tables.js';

/** By id. A personal tenant has no entry. */
export async function organizationNames(store: Store, only?: string[]): Promise<Map<string, string>> {
  const rows = await acrossTenants(store, 'accounts', (db) =>
    db
      .select()
      .from(organizations)
      .where(only && inArray(organizations.tenantId, only)),
  );
  return new Map(rows.map(({ tenantId, name }) => [tenantId, name]));
}
