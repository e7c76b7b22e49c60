import { inArray } from 'drizzle-orm';
import type { RegisterName } from '../../../contract/registers/declaration.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { registerEntries } from '../tables.js';
import { findEntries } from './read-entries.js';
import { nextVersion } from './write-entries.js';

/** All of them or none. Their history, tasks and files go with them. */
export function deleteEntries(
  platform: Platform,
  scope: Scope,
  { register, ids }: { register: RegisterName; ids: string[] },
): Promise<{ count: number }> {
  return changeTenant(platform, scope, async (tx) => {
    const entries = await findEntries(tx, register, ids);
    for (const { id, number, createdBy } of entries) {
      assertCan(scope, 'register.delete', { createdBy, hasTimeline: REGISTERS[register].hasTimeline });
      tx.audit('entry.deleted', id, { register, number });
    }
    await nextVersion(tx, register, { before: entries });
    await tx.db.delete(registerEntries).where(inArray(registerEntries.id, ids));
    return { count: entries.length };
  });
}
