import type { Language } from '../../contract/languages.js';
import type { WorkList } from '../../engine/answer/own-work.js';
import type { People } from '../accounts/read-people.js';
import { can } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { gatherDue } from './list-due.js';

export const LISTED = 10;

/** An answer stays in its chat, where erasing a member could not take their name back. */
export const NOBODY: Pick<People, 'named'> = { named: (id) => ({ id, name: null }) };

/** What is due as the chat tells of it, however far off. The chat reads the tasks itself. */
export async function dueWorkList(
  platform: Platform,
  tx: TenantReader,
  language: Language,
): Promise<WorkList | undefined> {
  if (!can(tx.scope, 'task.read')) return undefined;
  const wants = (source: string) => source !== 'task';
  const { items, total, overdue } = await gatherDue(platform, {
    tx,
    people: NOBODY,
    language,
    until: '9999-12-31',
    wants,
    limit: LISTED,
  });
  return {
    open: total,
    overdue,
    items: items.map(({ title, detail, at, timing, overdue }) =>
      timing ? { title, detail: `${detail} · ${timing}`, overdue } : { title, detail, dueOn: at.slice(0, 10), overdue },
    ),
  };
}
