import type { Language } from '../../contract/languages.js';
import type { DueList, DueQuery } from '../../contract/work/due.js';
import { readPeople } from '../accounts/read-people.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { dayOf } from '../platform/days.js';
import type { Platform } from '../platform/platform.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { type DueRequest, dueItems } from './hooks.js';

const DAY = 86_400_000;

export async function gatherDue(platform: Platform, request: DueRequest): Promise<DueList> {
  const lists = (await dueItems.call(platform, request)).flatMap((list) => list ?? []);
  return {
    items: lists
      .flatMap(({ items }) => items)
      .sort((a, b) => a.at.localeCompare(b.at))
      .slice(0, request.limit),
    total: lists.reduce((sum, { total }) => sum + total, 0),
    overdue: lists.reduce((sum, { overdue }) => sum + overdue, 0),
  };
}

/** What is late or falls due within `days`, from every feature. */
export async function listDue(
  platform: Platform,
  scope: Scope,
  { days, mine, sources, limit, language }: DueQuery & { language: Language },
): Promise<DueList> {
  assertCan(scope, 'task.read');
  const request = {
    people: await readPeople(platform, scope),
    language,
    until: dayOf(Date.now() + days * DAY),
    ownerId: mine ? scope.actor.id : undefined,
    wants: (source: string) => sources?.split(',').includes(source) ?? true,
    limit,
  };
  return readTenant(platform, scope, (tx) => gatherDue(platform, { ...request, tx }));
}
