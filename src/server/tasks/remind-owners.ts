import { and, eq, ne, sql } from 'drizzle-orm';
import { notify } from '../notifications/notify.js';
import type { Platform } from '../platform/platform.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { tasks } from './tables.js';

const NEEDS_REMINDER = and(
  eq(tasks.reminded, false),
  ne(tasks.status, 'done'),
  sql`${tasks.dueDate} - ${tasks.remindDaysBefore} <= (now() AT TIME ZONE 'UTC')::date`,
);

async function remindWithin(platform: Platform, tx: TenantWriter): Promise<void> {
  tx.skipAudit();
  const due = await tx.db.update(tasks).set({ reminded: true }).where(NEEDS_REMINDER).returning();
  for (const { id, ownerId } of due) {
    tx.audit('task.reminded', id, { ownerId });
    await notify(platform, tx, 'task_due', { subject: { kind: 'task', id }, to: ownerId });
  }
}

/** Tells each owner, once per task, that it is nearly due. */
export function remindOwners(platform: Platform): Promise<void> {
  return forEachTenant(
    platform,
    'task-reminders',
    (db) => db.selectDistinct({ tenantId: tasks.tenantId }).from(tasks).where(NEEDS_REMINDER),
    (scope) => changeTenant(platform, scope, (tx) => remindWithin(platform, tx)),
  );
}
