import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import { newTaskSchema, taskChangeSchema, taskSchema, tasksSchema } from '../../contract/work/tasks.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { changeTask } from './change-task.js';
import { createTask } from './create-task.js';
import { deleteTask } from './delete-task.js';
import { listTasks } from './list-tasks.js';
import { remindOwners } from './remind-owners.js';
import { taskSubject } from './task-subject.js';

const params = z.object({ id: z.uuid() });

export const tasksFeature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/tasks',
      summary: "List the organisation's tasks",
      access: 'task.read',
      reply: tasksSchema,
      handle: ({ platform, scope }) => listTasks(platform, scope),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/tasks',
      summary: 'Make a task: of a gap, about a subject, or on its own',
      access: 'task.create',
      body: newTaskSchema,
      reply: taskSchema,
      handle: ({ platform, scope, body: { assessmentId: id, ...task }, language }) =>
        createTask(platform, scope, { ...task, subject: id ? { kind: 'assessment', id } : task.subject, language }),
    }),
    defineRoute({
      method: 'PATCH',
      url: '/api/tasks/:id',
      summary: 'Change a task',
      access: 'task.update',
      params,
      body: taskChangeSchema,
      reply: taskSchema,
      handle: ({ platform, scope, params, body }) => changeTask(platform, scope, { ...body, ...params }),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/tasks/:id',
      summary: 'Delete a task',
      access: 'task.delete',
      params,
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await deleteTask(platform, scope, params);
        return { success: true as const };
      },
    }),
  ],
  listeners: [taskSubject],
  jobs: [{ name: 'remind-task-owners', schedule: '* * * * *', run: remindOwners }],
} satisfies Feature;
