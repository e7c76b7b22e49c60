import { authorizeSystem } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import type { AuditDetails } from '../platform/tables.js';
import type { AuditEvent } from '../platform/tenants/append-audit.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';

/** Logs what happened in the shared account tables, which a tenant's own transaction cannot reach. */
export async function auditAccount(
  store: Store,
  { id, organizationId }: { id: string; organizationId: string },
  action: AuditEvent['action'],
  details: AuditDetails = {},
): Promise<void> {
  const scope = await authorizeSystem(store, 'accounts', organizationId);
  await changeTenant(store, scope, async (tx) => tx.audit(action, id, details));
}
