import { eq } from 'drizzle-orm';
import type { Task, TaskChange } from '../../contract/work/tasks.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { readPeople } from '../accounts/read-people.js';
import { notify } from '../notifications/notify.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { changedMeanwhile } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { findTask } from './list-tasks.js';
import { repeatIfDone } from './repeat-task.js';
import { tasks } from './tables.js';

/** Changes only the fields that are given. */
export async function changeTask(
  platform: Platform,
  scope: Scope,
  { id, revision, ...change }: TaskChange & { id: string },
): Promise<Task> {
  assertCan(scope, 'task.update');
  const people = await readPeople(platform, scope);
  return changeTenant(platform, scope, async (tx) => {
    const task = await findTask(platform, tx, people, id);
    if (revision !== undefined && revision !== task.revision) throw changedMeanwhile(task);
    const { title = task.title, note = task.note, ownerId = task.owner.id, status = task.status } = change;
    const { dueDate = task.dueDate, remindDaysBefore = task.remindDaysBefore, repeat = task.repeat } = change;
    const isReassigned = ownerId !== task.owner.id;
    if (isReassigned) people.checkOwner(ownerId);
    const earnsReminder = isReassigned || dueDate !== task.dueDate || remindDaysBefore !== task.remindDaysBefore;
    const text = { clause: task.clause, title: redactForStorage(title), note: redactForStorage(note) };
    await tx.db
      .update(tasks)
      .set({
        body: tx.seal(tasks.body, id, text),
        ownerId,
        status,
        dueDate,
        remindDaysBefore,
        repeat,
        ...((dueDate !== task.dueDate || repeat !== task.repeat) && { repeatsFrom: dueDate }),
        ...(earnsReminder && { reminded: false }),
        revision: task.revision + 1,
        changedBy: scope.actor.id,
      })
      .where(eq(tasks.id, id));
    tx.audit(
      'task.changed',
      id,
      changesBetween(
        { ownerId: task.owner.id, status: task.status, dueDate: task.dueDate },
        { ownerId, status, dueDate },
      ),
    );
    if (isReassigned && ownerId !== scope.actor.id) {
      await notify(platform, tx, 'task_assigned', { subject: { kind: 'task', id }, to: ownerId });
    }
    await repeatIfDone(platform, tx, id);
    return findTask(platform, tx, people, id);
  });
}
