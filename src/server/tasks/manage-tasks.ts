import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Language } from '../../contract/languages.js';
import { MAX_TASKS, MAX_TITLE_CHARACTERS, type NewTask, REMINDER_DAYS, type TaskChange } from '../../contract/tasks.js';
import { clauseText } from '../../engine/knowledge/translations.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { auditedClause, findingAt, openAssessment } from '../assessments/open-assessment.js';
import { notify } from '../notifications/notify.js';
import { ApiError, notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { subjectValues } from '../platform/subjects/subject-columns.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { tasks } from './tables.js';

async function tellOwner(platform: Platform, tx: TenantWriter, ownerId: string): Promise<void> {
  if (ownerId !== tx.scope.actor.id) await notify(platform, tx, 'task_assigned', { to: ownerId });
}

export async function addTask(
  platform: Platform,
  tx: TenantWriter,
  task: NewTask,
  language: Language,
): Promise<string> {
  const { assessmentId, clause, dueDate, status = 'open', remindDaysBefore = REMINDER_DAYS.usual } = task;
  const assessment = await openAssessment(platform, tx, assessmentId);
  const finding = findingAt(assessment, clause);
  if ((await tx.db.$count(tasks)) >= MAX_TASKS) {
    throw new ApiError('conflict', `An organisation has at most ${MAX_TASKS} tasks. Delete finished ones first.`);
  }
  const known = assessment.catalogue.clauses.find(({ id }) => id === clause);
  const title = task.title ?? (known ? clauseText(known, language) : finding).title.slice(0, MAX_TITLE_CHARACTERS);
  const [id, ownerId] = [randomUUID(), task.ownerId ?? tx.scope.actor.id];
  const body = tx.seal(tasks.body, id, {
    clause,
    title: redactForStorage(title),
    note: redactForStorage(task.note ?? ''),
  });
  await tx.db.insert(tasks).values({
    tenantId: tx.scope.tenantId,
    id,
    ...subjectValues({ kind: 'assessment', id: assessmentId }),
    body,
    ownerId,
    status,
    dueDate,
    remindDaysBefore,
  });
  tx.audit('task.created', id, { assessmentId, clause: auditedClause(assessment, clause), ownerId, dueDate });
  await tellOwner(platform, tx, ownerId);
  return id;
}

export async function changeTask(platform: Platform, tx: TenantWriter, id: string, change: TaskChange): Promise<void> {
  const [task] = await tx.db.select().from(tasks).where(eq(tasks.id, id));
  if (!task) throw notFound('Task');
  const text = tx.unseal(tasks.body, id, task.body);
  const { title = text.title, note = text.note, ownerId = task.ownerId, status = task.status } = change;
  const { dueDate = task.dueDate, remindDaysBefore = task.remindDaysBefore } = change;
  // A new owner or date earns a new reminder.
  const reminded =
    task.reminded && ownerId === task.ownerId && dueDate === task.dueDate && remindDaysBefore === task.remindDaysBefore;
  const body = tx.seal(tasks.body, id, { ...text, title: redactForStorage(title), note: redactForStorage(note) });
  await tx.db.update(tasks).set({ body, ownerId, status, dueDate, remindDaysBefore, reminded }).where(eq(tasks.id, id));
  tx.audit('task.changed', id, { ownerId, status, dueDate });
  if (ownerId !== task.ownerId) await tellOwner(platform, tx, ownerId);
}

export async function deleteTask(tx: TenantWriter, id: string): Promise<void> {
  const deleted = await tx.db.delete(tasks).where(eq(tasks.id, id)).returning({ id: tasks.id });
  if (deleted.length === 0) throw notFound('Task');
  tx.audit('task.deleted', id);
}
