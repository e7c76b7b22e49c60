import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { successSchema } from '../../contract/conversations.js';
import { newTaskSchema, type Task, taskChangeSchema, taskSchema, tasksSchema } from '../../contract/tasks.js';
import { type People, readPeople } from '../library/people.js';
import { readViewer } from '../library/viewer.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { listTasks } from './list-tasks.js';
import { addTask, changeTask, deleteTask } from './manage-tasks.js';
import { remindOwners } from './remind-owners.js';
import { tasks } from './tables.js';

const params = z.object({ id: z.uuid() });

async function show(platform: Platform, tx: TenantReader, people: People, id: string): Promise<Task> {
  return (await listTasks(tx, await readKnowledge(platform, tx), people, eq(tasks.id, id)))[0] as Task;
}

export const tasksFeature: Feature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/tasks',
      summary: "List the organisation's tasks",
      access: 'task.read',
      reply: tasksSchema,
      async handle({ platform, scope }) {
        const people = await readPeople(platform, scope);
        const all = await readTenant(platform, scope, async (tx) =>
          listTasks(tx, await readKnowledge(platform, tx), people),
        );
        return { tasks: all, people: people.owners };
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/tasks',
      summary: 'Make a task of a gap',
      access: 'task.create',
      body: newTaskSchema,
      reply: taskSchema,
      async handle({ platform, scope, request, body }) {
        const { people, language } = await readViewer(platform, scope, request);
        people.checkOwner(body.ownerId);
        return changeTenant(platform, scope, async (tx) =>
          show(platform, tx, people, await addTask(platform, tx, body, language)),
        );
      },
    }),
    defineRoute({
      method: 'PATCH',
      url: '/api/tasks/:id',
      summary: 'Change a task',
      access: 'task.update',
      params,
      body: taskChangeSchema,
      reply: taskSchema,
      async handle({ platform, scope, params, body }) {
        const people = await readPeople(platform, scope);
        people.checkOwner(body.ownerId);
        return changeTenant(platform, scope, async (tx) => {
          await changeTask(platform, tx, params.id, body);
          return show(platform, tx, people, params.id);
        });
      },
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/tasks/:id',
      summary: 'Delete a task',
      access: 'task.delete',
      params,
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await changeTenant(platform, scope, (tx) => deleteTask(tx, params.id));
        return { success: true as const };
      },
    }),
  ],
  jobs: [{ name: 'remind-task-owners', schedule: '* * * * *', run: remindOwners }],
};
