import { and, eq, lt, lte, ne } from 'drizzle-orm';
import { type DueItem, type DueList, endOfDay } from '../../contract/work/due.js';
import { termsIn } from '../../engine/registers/terms.js';
import { readDocumentTitles } from '../library/document-titles.js';
import { libraryDocuments } from '../library/tables.js';
import { can } from '../platform/access/can.js';
import { dayOf, isPast } from '../platform/days.js';
import { tasks } from '../tasks/tables.js';
import type { DueRequest } from './hooks.js';

const onDay = (day: string): Pick<DueItem, 'at' | 'isDay' | 'overdue'> => ({
  at: endOfDay(day),
  isDay: true,
  overdue: isPast(day),
});

export async function dueTasks({
  tx,
  people,
  language,
  until,
  ownerId,
  wants,
  limit,
}: DueRequest): Promise<DueList | undefined> {
  if (!wants('task') || !can(tx.scope, 'task.read')) return undefined;
  const due = and(
    ne(tasks.status, 'done'),
    lte(tasks.dueDate, until),
    ownerId ? eq(tasks.ownerId, ownerId) : undefined,
  );
  const rows = await tx.db.select().from(tasks).where(due).orderBy(tasks.dueDate).limit(limit);
  return {
    items: rows.map(({ id, body, dueDate, ownerId }) => ({
      source: 'task',
      id,
      title: tx.unseal(tasks.body, id, body).title,
      detail: termsIn(language)('due.task'),
      ...onDay(dueDate),
      owner: people.named(ownerId),
      path: `/portal/tasks?task=${id}`,
    })),
    total: await tx.db.$count(tasks, due),
    overdue: await tx.db.$count(tasks, and(due, lt(tasks.dueDate, dayOf()))),
  };
}

export async function dueDocuments({
  tx,
  people,
  language,
  until,
  ownerId,
  wants,
  limit,
}: DueRequest): Promise<DueList | undefined> {
  if (!wants('document') || !can(tx.scope, 'document.read')) return undefined;
  const { reviewDate } = libraryDocuments;
  const due = and(lte(reviewDate, until), ownerId ? eq(libraryDocuments.ownerId, ownerId) : undefined);
  const all = await tx.db.select().from(libraryDocuments).where(due).orderBy(reviewDate);
  const rows = all.slice(0, limit);
  const titles = new Map(
    await readDocumentTitles(
      tx,
      rows.map(({ id }) => id),
    ),
  );
  return {
    items: rows.map(({ id, reviewDate, ownerId }) => ({
      source: 'document',
      id,
      title: titles.get(id) ?? '',
      detail: termsIn(language)('due.document'),
      ...onDay(reviewDate as string),
      owner: people.named(ownerId),
      path: `/portal/library?document=${id}`,
    })),
    total: all.length,
    overdue: all.filter(({ reviewDate }) => isPast(reviewDate)).length,
  };
}
