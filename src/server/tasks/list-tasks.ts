import { eq, type SQL } from 'drizzle-orm';
import type { Task, Tasks } from '../../contract/work/tasks.js';
import { type People, readPeople } from '../accounts/read-people.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import { isPast } from '../platform/days.js';
import type { Platform } from '../platform/platform.js';
import { subjectOf } from '../platform/subjects/subject-columns.js';
import { nameSubjects } from '../platform/subjects/subject-source.js';
import { readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { tasks } from './tables.js';

/** The earliest due first. */
export async function readTasks(platform: Platform, tx: TenantReader, people: People, where?: SQL): Promise<Task[]> {
  const rows = await tx.db.select().from(tasks).where(where).orderBy(tasks.dueDate, tasks.createdAt);
  const named = await nameSubjects(platform, tx, rows.map(subjectOf));
  return rows.map((row) => {
    const { id, body, ownerId, status, dueDate, remindDaysBefore, createdAt, revision, changedBy } = row;
    const about = subjectOf(row);
    const subject = about && named(about);
    return {
      id,
      subject,
      ...(subject?.kind === 'assessment' && { assessmentId: subject.id, frameworkName: subject.name ?? undefined }),
      ...tx.unseal(tasks.body, id, body),
      owner: people.named(ownerId),
      dueDate,
      remindDaysBefore,
      status,
      repeat: row.repeat,
      overdue: status !== 'done' && isPast(dueDate),
      createdAt: createdAt.toISOString(),
      revision,
      changedBy: changedBy ? people.named(changedBy) : undefined,
    };
  });
}

export async function findTask(platform: Platform, tx: TenantReader, people: People, id: string): Promise<Task> {
  const [task] = await readTasks(platform, tx, people, eq(tasks.id, id));
  if (!task) throw notFound('task');
  return task;
}

export async function listTasks(platform: Platform, scope: Scope): Promise<Tasks> {
  assertCan(scope, 'task.read');
  const people = await readPeople(platform, scope);
  return { tasks: await readTenant(platform, scope, (tx) => readTasks(platform, tx, people)), people: people.owners };
}
