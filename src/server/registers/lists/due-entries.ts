import { and, eq, inArray, lt, lte } from 'drizzle-orm';
import { REGISTER_NAMES } from '../../../contract/registers/declaration.js';
import { type DueList, endOfDay } from '../../../contract/work/due.js';
import type { DueRequest } from '../../due/hooks.js';
import { can } from '../../platform/access/can.js';
import { presentEntry } from '../entries/present-entry.js';
import { openEntry } from '../entries/read-entries.js';
import { registerEntries } from '../tables.js';

/** Each entry once, with whatever it has due first. */
export async function dueEntries({
  tx,
  people,
  language,
  until,
  ownerId,
  wants,
  limit,
}: DueRequest): Promise<DueList | undefined> {
  if (!can(tx.scope, 'register.read')) return undefined;
  const { register, dueAt } = registerEntries;
  const isDue = and(
    inArray(register, REGISTER_NAMES.filter(wants)),
    lte(dueAt, new Date(endOfDay(until))),
    ownerId ? eq(registerEntries.ownerId, ownerId) : undefined,
  );
  const rows = await tx.db.select().from(registerEntries).where(isDue).orderBy(dueAt).limit(limit);
  return {
    items: rows.flatMap((row) => {
      const { id, register: source, reference, title, owner, due } = presentEntry(openEntry(tx, row), people, language);
      if (!due?.at) return [];
      const { at, isDay, overdue } = due;
      const detail = [reference, due.label, due.law?.label].filter(Boolean).join(' · ');
      return { source, id, title, detail, at, isDay, overdue, owner, path: `/portal/registers/${source}/${id}` };
    }),
    total: await tx.db.$count(registerEntries, isDue),
    overdue: await tx.db.$count(registerEntries, and(isDue, lt(dueAt, new Date()))),
  };
}
