import { dueListSchema, dueQuerySchema } from '../../contract/work/due.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { workListAsked } from '../questions/hooks.js';
import { dueDocuments, dueTasks } from './due-days.js';
import { dueItems } from './hooks.js';
import { listDue } from './list-due.js';
import { dueWorkList } from './work-list.js';

export const dueFeature = {
  listeners: [
    dueItems.listen(dueTasks),
    dueItems.listen(dueDocuments),
    workListAsked.listen(async ({ platform, tx, name, language }) =>
      name === 'due' ? dueWorkList(platform, tx, language) : undefined,
    ),
  ],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/due',
      summary: 'List what is late or soon due: tasks, reviews, expiries and legal deadlines',
      access: 'task.read',
      query: dueQuerySchema,
      reply: dueListSchema,
      handle: ({ platform, scope, query, language }) => listDue(platform, scope, { ...query, language }),
    }),
  ],
} satisfies Feature;
