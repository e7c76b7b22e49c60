import { eq } from 'drizzle-orm';
import type { Repeat } from '../../contract/work/tasks.js';
import { dayOf } from '../platform/days.js';
import type { Platform } from '../platform/platform.js';
import { subjectOf } from '../platform/subjects/subject-columns.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { insertTask } from './create-task.js';
import { tasks } from './tables.js';

const MONTHS: Record<Exclude<Repeat, 'weekly'>, number> = { monthly: 1, quarterly: 3, half_yearly: 6, yearly: 12 };

/** In a month that is too short, its last day. */
function turnOf(from: string, repeat: Repeat, turn: number): number {
  const [year, month, day] = from.split('-').map(Number) as [number, number, number];
  if (repeat === 'weekly') return Date.UTC(year, month - 1, day + 7 * turn);
  const target = month - 1 + MONTHS[repeat] * turn;
  return Math.min(Date.UTC(year, target, day), Date.UTC(year, target + 1, 0));
}

/** The series' first day after both the due date and today, so that a task done late leaves no backlog. */
function nextDueDate(from: string, repeat: Repeat, dueDate: string): string {
  const after = Math.max(Date.parse(dueDate), Date.parse(dayOf()));
  let turn = 1;
  while (turnOf(from, repeat, turn) <= after) turn += 1;
  return dayOf(Math.min(turnOf(from, repeat, turn), Date.parse('9999-12-31')));
}

/** A finished task hands its repetition on to the next, so finishing it again makes no second one. */
export async function repeatIfDone(platform: Platform, tx: TenantWriter, id: string): Promise<void> {
  const [task] = await tx.db.select().from(tasks).where(eq(tasks.id, id));
  if (task?.status !== 'done' || !task.repeat) return;
  const { repeat, ownerId, remindDaysBefore } = task;
  const repeatsFrom = task.repeatsFrom ?? task.dueDate;
  await tx.db.update(tasks).set({ repeat: null }).where(eq(tasks.id, id));
  await insertTask(platform, tx, {
    ...tx.unseal(tasks.body, id, task.body),
    subject: subjectOf(task),
    ownerId,
    remindDaysBefore,
    repeat,
    repeatsFrom,
    dueDate: nextDueDate(repeatsFrom, repeat, task.dueDate),
  });
}
