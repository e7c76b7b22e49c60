import { authorizeSystem, type Scope } from '../access/authorize.js';
import type { Queries } from '../db/run-transaction.js';
import type { Store } from '../store.js';
import { acrossTenants, type CrossTenantReason } from './across-tenants.js';

/** How a job works: find who needs it across tenants, then act inside each. One tenant's fault spares the rest. */
export async function forEachTenant<Found extends { tenantId: string }>(
  store: Store,
  reason: CrossTenantReason,
  find: (db: Queries) => Promise<Found[]>,
  work: (scope: Scope, found: Found) => Promise<unknown>,
): Promise<void> {
  const faults: unknown[] = [];
  for (const found of await acrossTenants(store, reason, find)) {
    await work(await authorizeSystem(store, reason, found.tenantId), found).catch((error) => faults.push(error));
  }
  if (faults.length > 0) throw new Error(`${reason} failed for ${faults.length} tenant(s).`, { cause: faults[0] });
}
