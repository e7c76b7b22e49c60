import type { Language } from '../../contract/languages.js';
import type { OwnWork, WorkList } from '../../engine/answer/own-work.js';
import type { Scope } from '../platform/access/authorize.js';
import { can } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { listDueTasks } from '../tasks/list-due-tasks.js';
import { readAdopter } from '../templates/fill-for-organization.js';
import { assessmentAsked, workListAsked } from './hooks.js';

const LISTED = 10;

/** One list keeps its own order. Several have only their dates in common; what is due with none is owed at once. */
function merge(lists: WorkList[]): WorkList | undefined {
  if (lists.length === 0) return undefined;
  const items = lists.flatMap((list) => list.items);
  if (lists.length > 1) items.sort((a, b) => (a.dueOn ?? '').localeCompare(b.dueOn ?? ''));
  return {
    open: lists.reduce((sum, { open }) => sum + open, 0),
    overdue: lists.reduce((sum, { overdue }) => sum + overdue, 0),
    items: items.slice(0, LISTED),
  };
}

/** Nothing for a visitor or an embed. Each call opens a transaction of its own. */
export function ownWorkOf(platform: Platform, scope: Scope, language: Language): OwnWork | undefined {
  if (!can(scope, 'organization.enter')) return undefined;
  return {
    assessment: (frameworks) =>
      readTenant(platform, scope, async (tx) =>
        (await assessmentAsked.call(platform, { platform, tx, language, frameworks })).find(Boolean),
      ),
    adopter: async () => (can(scope, 'document.read') ? readTenant(platform, scope, readAdopter) : undefined),
    list: (name) =>
      readTenant(platform, scope, async (tx) => {
        const tasks = name === 'due' ? await listDueTasks(platform, tx, LISTED) : undefined;
        const others = await workListAsked.call(platform, { platform, tx, language, name });
        return merge([tasks, ...others].filter((list) => list !== undefined));
      }),
  };
}
