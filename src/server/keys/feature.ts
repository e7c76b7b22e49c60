import { isNull, lt, sql } from 'drizzle-orm';
import type { Feature } from '../platform/feature.js';
import type { Store } from '../platform/store.js';
import { installation, tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { rotateOperatorKey } from './rotate-operator-key.js';
import { rotateTenantKey } from './rotate-tenant-key.js';

export interface Rotation {
  tenants: number;
  values: number;
}

/** Gives every tenant a new key. Run again after an interruption, it does only the tenants that are left. */
export async function rotateTenantKeys(store: Store, signal?: AbortSignal): Promise<Rotation> {
  const done: Rotation = { tenants: 0, values: 0 };
  await forEachTenant(
    store,
    'keys',
    async (db) => {
      await db
        .update(installation)
        .set({ keyRotationStartedAt: sql`now()` })
        .where(isNull(installation.keyRotationStartedAt));
      const startedAt = sql`(SELECT key_rotation_started_at FROM ${installation})`;
      return db.select({ tenantId: tenants.id }).from(tenants).where(lt(tenants.keyRotatedAt, startedAt));
    },
    async (scope) => {
      done.values += await rotateTenantKey(store, scope, signal);
      done.tenants += 1;
    },
  );
  await acrossTenants(store, 'keys', (db) => db.update(installation).set({ keyRotationStartedAt: null }));
  return done;
}

export const keysFeature = {
  commands: { 'rotate-tenant-keys': (store) => rotateTenantKeys(store), 'rotate-operator-key': rotateOperatorKey },
} satisfies Feature;
