import { randomUUID } from 'node:crypto';
import type { Language } from '../../contract/languages.js';
import type { Subject } from '../../contract/subject.js';
import { MAX_TASKS, MAX_TITLE_CHARACTERS, type NewTask, REMINDER_DAYS, type Task } from '../../contract/tasks.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { readPeople } from '../accounts/read-people.js';
import { notify } from '../notifications/notify.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { subjectValues } from '../platform/subjects/subject-columns.js';
import { findPart } from '../platform/subjects/subject-source.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { findTask } from './list-tasks.js';
import { tasks } from './tables.js';

type Input = Omit<NewTask, 'assessmentId'> & { subject: Subject; language: Language };

export async function createTask(platform: Platform, scope: Scope, input: Input): Promise<Task> {
  assertCan(scope, 'task.create');
  const { subject, clause, language, dueDate, note = '', ownerId = scope.actor.id } = input;
  const { status = 'open', remindDaysBefore = REMINDER_DAYS.usual } = input;
  const people = await readPeople(platform, scope);
  people.checkOwner(ownerId);
  return changeTenant(platform, scope, async (tx) => {
    const part = await findPart(platform, tx, subject, clause, language);
    if ((await tx.db.$count(tasks)) >= MAX_TASKS) {
      throw new ApiError('conflict', `An organisation has at most ${MAX_TASKS} tasks. Delete finished ones first.`);
    }
    const id = randomUUID();
    const title = input.title ?? part.title.slice(0, MAX_TITLE_CHARACTERS);
    const body = tx.seal(tasks.body, id, { clause, title: redactForStorage(title), note: redactForStorage(note) });
    await tx.db.insert(tasks).values({
      tenantId: scope.tenantId,
      id,
      ...subjectValues(subject),
      body,
      ownerId,
      status,
      dueDate,
      remindDaysBefore,
    });
    tx.audit('task.created', id, { [`${subject.kind}Id`]: subject.id, clause: part.audited, ownerId, dueDate });
    if (ownerId !== scope.actor.id)
      await notify(platform, tx, 'task_assigned', { subject: { kind: 'task', id }, to: ownerId });
    return findTask(platform, tx, people, id);
  });
}
