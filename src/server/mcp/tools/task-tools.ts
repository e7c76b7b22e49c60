import { z } from 'zod';
import { DUE_WITHIN_DAYS } from '../../../contract/work/due.js';
import { newTaskSchema, TASK_STATUSES, type Task, taskChangeSchema } from '../../../contract/work/tasks.js';
import { listDue } from '../../due/list-due.js';
import { changeTask } from '../../tasks/change-task.js';
import { createTask } from '../../tasks/create-task.js';
import { listTasks } from '../../tasks/list-tasks.js';
import { language, page, pageOf } from '../shared/inputs.js';
import { defineTool } from './define-tool.js';

const mine = z.boolean().default(false).describe("Only those of this key's maker");

export function presentTask({ id, title, note, subject, clause, owner, dueDate, status, overdue, revision }: Task) {
  return { id, title, note, about: subject?.name, part: clause, owner: owner.name, dueDate, status, overdue, revision };
}

export const taskTools = [
  defineTool({
    name: 'list_due',
    description: 'List what is late or soon due: tasks, reviews, expiries and legal deadlines, the earliest first.',
    access: 'task.read',
    input: z.strictObject({
      days: z.int().min(0).max(366).default(DUE_WITHIN_DAYS),
      mine,
      limit: page.limit,
      language,
    }),
    async run(input, { platform, scope }) {
      const { items, ...counts } = await listDue(platform, scope, input);
      return { ...counts, items: items.map(({ path, owner, ...item }) => ({ ...item, owner: owner.name })) };
    },
  }),
  defineTool({
    name: 'list_tasks',
    description: "List the organisation's tasks, the earliest due first.",
    access: 'task.read',
    input: z.strictObject({ statuses: z.array(z.enum(TASK_STATUSES)).default(['open', 'in_progress']), mine, ...page }),
    async run(input, { platform, scope }) {
      const chosen = (await listTasks(platform, scope)).tasks.filter(
        ({ status, owner }) => input.statuses.includes(status) && (!input.mine || owner.id === scope.actor.id),
      );
      const { items, ...paging } = pageOf(chosen, input);
      return { ...paging, tasks: items.map(presentTask) };
    },
  }),
  defineTool({
    name: 'create_task',
    description:
      'Make a task for this key\'s maker. For a gap, give the "id" from list_gaps as "assessmentId", with its "clause"; otherwise give a title.',
    access: 'task.create',
    writes: true,
    input: newTaskSchema
      .pick({ title: true, note: true, dueDate: true, assessmentId: true, clause: true })
      .extend({ language })
      .strict(),
    async run({ assessmentId: id, ...task }, { platform, scope }) {
      const subject = id ? { kind: 'assessment' as const, id } : undefined;
      return presentTask(await createTask(platform, scope, { ...task, subject }));
    },
  }),
  defineTool({
    name: 'update_task',
    description:
      "Change a task's status or due date. With its revision, a colleague's newer change is not overwritten.",
    access: 'task.update',
    writes: true,
    // Not its text: the client has seen that masked, and would save placeholders over the names.
    input: taskChangeSchema.pick({ status: true, dueDate: true, revision: true }).extend({ id: z.uuid() }).strict(),
    run: async (input, { platform, scope }) => presentTask(await changeTask(platform, scope, input)),
  }),
];
