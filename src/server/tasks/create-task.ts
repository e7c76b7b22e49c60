import { randomUUID } from 'node:crypto';
import type { Language } from '../../contract/languages.js';
import type { Subject } from '../../contract/work/subject.js';
import { MAX_TASKS, MAX_TITLE_CHARACTERS, type NewTask, REMINDER_DAYS, type Task } from '../../contract/work/tasks.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { readPeople } from '../accounts/read-people.js';
import { notify } from '../notifications/notify.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError, notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { subjectValues } from '../platform/subjects/subject-columns.js';
import { findPart, nameSubjects } from '../platform/subjects/subject-source.js';
import type { AuditDetails } from '../platform/tables.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { findTask } from './list-tasks.js';
import { tasks } from './tables.js';

type Input = Omit<NewTask, 'assessmentId' | 'subject'> & { subject?: Subject };

/** For a command that has checked the owner and the subject. Returns the task's id. */
export async function insertTask(
  platform: Platform,
  tx: TenantWriter,
  task: Input & { title: string; ownerId: string; repeatsFrom?: string },
  audited: AuditDetails = {},
): Promise<string> {
  const { subject, clause, title, note = '', ownerId, dueDate, repeatsFrom = dueDate } = task;
  const { status = 'open', remindDaysBefore = REMINDER_DAYS.usual, repeat = null } = task;
  if ((await tx.db.$count(tasks)) >= MAX_TASKS) {
    throw new ApiError('conflict', { key: 'tooManyTasks', limit: MAX_TASKS });
  }
  const id = randomUUID();
  await tx.db.insert(tasks).values({
    tenantId: tx.scope.tenantId,
    id,
    ...subjectValues(subject),
    body: tx.seal(tasks.body, id, { clause, title: redactForStorage(title), note: redactForStorage(note) }),
    ownerId,
    status,
    dueDate,
    remindDaysBefore,
    repeat,
    repeatsFrom,
  });
  tx.audit('task.created', id, { ...(subject && { [`${subject.kind}Id`]: subject.id }), ...audited, ownerId, dueDate });
  if (ownerId !== tx.scope.actor.id)
    await notify(platform, tx, 'task_assigned', { subject: { kind: 'task', id }, to: ownerId });
  return id;
}

/** A task stands alone, or is about a subject or one part of it, which then gives the title unless one is given. */
export async function createTask(
  platform: Platform,
  scope: Scope,
  input: Input & { language: Language },
): Promise<Task> {
  assertCan(scope, 'task.create');
  const { subject, clause, language, ownerId = scope.actor.id } = input;
  const people = await readPeople(platform, scope);
  people.checkOwner(ownerId);
  return changeTenant(platform, scope, async (tx) => {
    const part = subject && clause !== undefined ? await findPart(platform, tx, subject, clause, language) : undefined;
    const name = part?.title ?? (subject && (await nameSubjects(platform, tx, [subject]))(subject).name);
    if (name === null) throw notFound('record');
    const title = input.title ?? name?.slice(0, MAX_TITLE_CHARACTERS);
    if (!title) throw new ApiError('invalid_request', 'taskNeedsTitle');
    const task = { ...input, clause: part && clause, title, ownerId };
    return findTask(platform, tx, people, await insertTask(platform, tx, task, part && { clause: part.audited }));
  });
}
