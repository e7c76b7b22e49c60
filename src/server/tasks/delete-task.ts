import { eq } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { tasks } from './tables.js';

export async function deleteTask(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  assertCan(scope, 'task.delete');
  await changeTenant(platform, scope, async (tx) => {
    const deleted = await tx.db.delete(tasks).where(eq(tasks.id, id)).returning({ id: tasks.id });
    if (deleted.length === 0) throw notFound('task');
    tx.audit('task.deleted', id);
  });
}
