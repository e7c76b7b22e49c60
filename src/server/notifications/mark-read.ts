import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import type { Store } from '../platform/store.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { notificationReads } from './tables.js';

export async function markRead(store: Store, scope: Scope, { until }: { until: string }): Promise<void> {
  assertCan(scope, 'notification.markRead');
  const readUntil = new Date(Math.min(Date.parse(until), Date.now()));
  await changeTenant(store, scope, async (tx) => {
    await tx.db
      .insert(notificationReads)
      .values({ tenantId: scope.tenantId, userId: scope.actor.id, readUntil })
      .onConflictDoUpdate({ target: [notificationReads.tenantId, notificationReads.userId], set: { readUntil } });
    tx.skipAudit();
  });
}
