import { lt, sql } from 'drizzle-orm';
import type { Store } from '../platform/store.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { refund } from './reservations.js';
import { allowanceReservations } from './tables.js';

/** Gives back what a server had reserved when it died. */
export function refundAbandoned(store: Store, which: 'all' | 'expired'): Promise<void> {
  const abandoned = which === 'all' ? undefined : lt(allowanceReservations.expiresAt, sql`now()`);
  return forEachTenant(
    store,
    'allowances',
    (db) =>
      db.selectDistinct({ tenantId: allowanceReservations.tenantId }).from(allowanceReservations).where(abandoned),
    (scope) => changeTenant(store, scope, (tx) => refund(tx, abandoned, 'abandoned')),
  );
}
