import { randomBytes } from 'node:crypto';
import type { Queries } from '../db/run-transaction.js';
import { KEY_BYTES } from '../keys/cipher.js';
import type { RootKeys } from '../keys/open-root-keys.js';
import { type Tenant, tenants } from '../tables.js';

/** Makes a tenant with a fresh key, unless it exists. */
export async function insertTenant(
  db: Queries,
  rootKeys: RootKeys,
  tenant: Pick<Tenant, 'id' | 'kind' | 'plan'>,
): Promise<void> {
  const keys = rootKeys.wrapTenantKeys(tenant.id, [randomBytes(KEY_BYTES)]);
  await db
    .insert(tenants)
    .values({ ...tenant, keys })
    .onConflictDoNothing();
}
