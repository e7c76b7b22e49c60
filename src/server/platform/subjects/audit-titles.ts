import { defineHook, type Listener } from '../hooks.js';
import type { TenantReader } from '../tenants/tenant-transaction.js';

type Titles = [id: string, title: string][];

/** `noun` is the first half of an audit entry's action, and `ids` are the subjects of such entries. */
export const auditTitles = defineHook<{ tx: TenantReader; noun: string; ids: string[] }, Titles>();

/** For a feature's `listeners`: lets the audit screen name what the feature still holds. The log stores no title. */
export function provideTitles(noun: string, read: (tx: TenantReader, ids: string[]) => Promise<Titles>): Listener {
  return auditTitles.listen(async (asked) => (asked.noun === noun ? read(asked.tx, asked.ids) : []));
}
