import { eq, type SQL } from 'drizzle-orm';
import type { Task } from '../../contract/tasks.js';
import type { Knowledge } from '../../engine/knowledge/knowledge.js';
import { assessments } from '../assessments/tables.js';
import { isPast } from '../library/days.js';
import type { People } from '../library/people.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { tasks } from './tables.js';

/** The earliest due first. */
export async function listTasks(tx: TenantReader, knowledge: Knowledge, people: People, where?: SQL): Promise<Task[]> {
  const rows = await tx.db
    .select({ task: tasks, assessmentId: assessments.id, framework: assessments.framework })
    .from(tasks)
    .innerJoin(assessments, eq(assessments.id, tasks.subjectId))
    .where(where)
    .orderBy(tasks.dueDate, tasks.createdAt);
  return rows.map(
    ({ task: { id, body, ownerId, status, dueDate, remindDaysBefore, createdAt }, assessmentId, framework }) => ({
      id,
      assessmentId,
      frameworkName: knowledge.catalogue(framework)?.name ?? framework,
      ...tx.unseal(tasks.body, id, body),
      owner: people.named(ownerId),
      dueDate,
      remindDaysBefore,
      status,
      overdue: status !== 'done' && isPast(dueDate),
      createdAt: createdAt.toISOString(),
    }),
  );
}
