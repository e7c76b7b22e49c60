import { and, eq, inArray, lt, lte, sql } from 'drizzle-orm';
import { REGISTER_NAMES } from '../../../contract/registers/declaration.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import type { EntryDue } from '../../../contract/registers/replies.js';
import { type DueItem, type DueList, endOfDay } from '../../../contract/work/due.js';
import { openDuties, pendingDues } from '../../../engine/registers/dues.js';
import type { DueRequest } from '../../due/hooks.js';
import { can } from '../../platform/access/can.js';
import { nameEntry } from '../entries/present-entry.js';
import { openEntry, type StoredEntry } from '../entries/read-entries.js';
import { registerEntries } from '../tables.js';

function itemOf({ people }: DueRequest, entry: StoredEntry, due: EntryDue & { at: string }): DueItem {
  const { id, register: source, reference, title } = nameEntry(entry);
  const { at, isDay, overdue } = due;
  const detail = [reference, due.label, due.law?.label].filter(Boolean).join(' · ');
  const path = `/portal/registers/${source}/${id}`;
  return { source, id, title, detail, at, isDay, overdue, owner: people.named(entry.ownerId), path };
}

function firstTimed(request: DueRequest, entry: StoredEntry): DueItem | [] {
  const [due] = pendingDues(REGISTERS[entry.register], entry, request.language);
  return due ? itemOf(request, entry, due) : [];
}

/** It is owed from the start of the clock, but nobody can say when it is late. */
function firstUntimed(request: DueRequest, entry: StoredEntry): DueItem | [] {
  const register = REGISTERS[entry.register];
  const [due] = openDuties(register, entry, request.language);
  if (!due) return [];
  const at = new Date(String(entry.values[register.clock?.start ?? ''])).toISOString();
  return { ...itemOf(request, entry, { ...due, at }), timing: due.law?.timing };
}

/** Of each entry, whatever falls due first, and beside it the first duty that has no period. */
export async function dueEntries(request: DueRequest): Promise<DueList | undefined> {
  const { tx, until, ownerId, wants, limit } = request;
  if (!can(tx.scope, 'register.read')) return undefined;
  const { register, dueAt, hasOpenDuty, createdAt } = registerEntries;
  const isWanted = and(
    inArray(register, REGISTER_NAMES.filter(wants)),
    ownerId ? eq(registerEntries.ownerId, ownerId) : undefined,
  );
  const isDue = and(isWanted, lte(dueAt, new Date(endOfDay(until))));
  const clocked = REGISTER_NAMES.filter((name) => REGISTERS[name].clock);
  const isOwed = and(isWanted, inArray(register, clocked), sql`${hasOpenDuty}`);
  const timed = await tx.db.select().from(registerEntries).where(isDue).orderBy(dueAt).limit(limit);
  const untimed = await tx.db.select().from(registerEntries).where(isOwed).orderBy(createdAt).limit(limit);
  return {
    items: [
      ...timed.flatMap((row) => firstTimed(request, openEntry(tx, row))),
      ...untimed.flatMap((row) => firstUntimed(request, openEntry(tx, row))),
    ],
    total: (await tx.db.$count(registerEntries, isDue)) + (await tx.db.$count(registerEntries, isOwed)),
    overdue: await tx.db.$count(registerEntries, and(isDue, lt(dueAt, new Date()))),
  };
}
