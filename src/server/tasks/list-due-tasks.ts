import { and, lt, ne } from 'drizzle-orm';
import type { WorkList } from '../../engine/answer/own-work.js';
import { can } from '../platform/access/can.js';
import { dayOf, isPast } from '../platform/days.js';
import type { Platform } from '../platform/platform.js';
import { subjectOf } from '../platform/subjects/subject-columns.js';
import { nameSubjects } from '../platform/subjects/subject-source.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { tasks } from './tables.js';

/** The unfinished tasks as the chat tells of them, the earliest due first. Nothing for someone who may not read tasks. */
export async function listDueTasks(platform: Platform, tx: TenantReader, limit: number): Promise<WorkList | undefined> {
  if (!can(tx.scope, 'task.read')) return undefined;
  const isOpen = ne(tasks.status, 'done');
  const rows = await tx.db.select().from(tasks).where(isOpen).orderBy(tasks.dueDate, tasks.createdAt).limit(limit);
  const named = await nameSubjects(platform, tx, rows.map(subjectOf));
  return {
    open: await tx.db.$count(tasks, isOpen),
    overdue: await tx.db.$count(tasks, and(isOpen, lt(tasks.dueDate, dayOf()))),
    items: rows.map((row) => {
      const { title, clause } = tx.unseal(tasks.body, row.id, row.body);
      const about = subjectOf(row);
      const detail = [about && named(about)?.name, about?.kind === 'assessment' && clause].filter(Boolean).join(' ');
      return { title, detail: detail || undefined, dueOn: row.dueDate, overdue: isPast(row.dueDate) };
    }),
  };
}
