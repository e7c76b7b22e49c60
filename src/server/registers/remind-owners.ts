import { eq, lte, sql } from 'drizzle-orm';
import { REGISTERS } from '../../contract/registers/registers.js';
import { nextReminder, pendingDues } from '../../engine/registers/dues.js';
import { notify } from '../notifications/notify.js';
import type { Platform } from '../platform/platform.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { openEntry, ROWS_AT_ONCE } from './entries/read-entries.js';
import { registerEntries } from './tables.js';

const NEEDS_REMINDER = lte(registerEntries.remindAt, sql`now()`);
/** Past this many at once, an owner gets one notification that leads to the list of what is due. */
const MOST_NAMED = 5;

async function remindWithin(platform: Platform, tx: TenantWriter): Promise<void> {
  const rows = await tx.db
    .select()
    .from(registerEntries)
    .where(NEEDS_REMINDER)
    .orderBy(registerEntries.dueAt)
    .limit(ROWS_AT_ONCE);
  const byOwner = new Map<string, string[]>();
  for (const row of rows) {
    const remindAt = nextReminder(pendingDues(REGISTERS[row.register], openEntry(tx, row)), Date.now());
    await tx.db.update(registerEntries).set({ remindAt }).where(eq(registerEntries.id, row.id));
    byOwner.set(row.ownerId, [...(byOwner.get(row.ownerId) ?? []), row.id]);
  }
  for (const [ownerId, ids] of byOwner) {
    tx.audit('register.reminded', null, { ownerId, count: ids.length });
    for (const id of ids.slice(0, MOST_NAMED))
      await notify(platform, tx, 'entry_due', { subject: { kind: 'register_entry', id }, to: ownerId });
    if (ids.length > MOST_NAMED) await notify(platform, tx, 'entry_due', { to: ownerId });
  }
}

export function remindEntryOwners(platform: Platform): Promise<void> {
  return forEachTenant(
    platform,
    'register-reminders',
    (db) => db.selectDistinct({ tenantId: registerEntries.tenantId }).from(registerEntries).where(NEEDS_REMINDER),
    (scope) => changeTenant(platform, scope, (tx) => remindWithin(platform, tx)),
  );
}
