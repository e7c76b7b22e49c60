import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { organizations } from './tables.js';

export function changeOrganization(
  store: Store,
  scope: Scope,
  change: { name: string; domain: string },
): Promise<void> {
  return changeTenant(store, scope, async (tx) => {
    const [before = {}] = await tx.db.select().from(organizations);
    await tx.db.update(organizations).set(change);
    tx.audit('organization.changed', scope.tenantId, changesBetween(before, change, ['name']));
  });
}
