import { inArray } from 'drizzle-orm';
import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import {
  newOwnAnswerSchema,
  ownAnswerChangeSchema,
  storedOwnAnswerSchema,
  unansweredQuestionsSchema,
} from '../../contract/chat/own-answers.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { provideTitles } from '../platform/subjects/audit-titles.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { dismissUnanswered } from './dismiss-unanswered.js';
import { listUnanswered } from './list-unanswered.js';
import { addOwnAnswer, changeOwnAnswer, deleteOwnAnswer } from './manage-own-answers.js';
import { readOwnAnswers } from './read-own-answers.js';
import { ownAnswers } from './tables.js';

const access = 'organization.manageAnswers';
const params = z.object({ id: z.uuid() });
const succeed = () => ({ success: true as const });

export const ownAnswersFeature = {
  listeners: [
    provideTitles('own_answer', async (tx, ids) =>
      (await readOwnAnswers(tx, inArray(ownAnswers.id, ids))).map(({ id, questions }) => [id, questions[0] ?? '']),
    ),
  ],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/unanswered-questions',
      summary: 'List the questions that got no direct answer, masked and counted',
      access,
      reply: unansweredQuestionsSchema,
      handle: ({ platform, scope }) => listUnanswered(platform, scope),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/unanswered-questions/:id',
      summary: 'Dismiss an unanswered question',
      access,
      params,
      reply: successSchema,
      handle: ({ platform, scope, params }) => dismissUnanswered(platform, scope, params).then(succeed),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/own-answers',
      summary: "List the answers that the organisation's administrators wrote",
      access,
      reply: z.array(storedOwnAnswerSchema),
      handle: ({ platform, scope }) => readTenant(platform, scope, (tx) => readOwnAnswers(tx)),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/own-answers',
      summary: "Write an answer for the organisation's members",
      access,
      body: newOwnAnswerSchema,
      reply: storedOwnAnswerSchema,
      handle: ({ platform, scope, body }) => addOwnAnswer(platform, scope, body),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/own-answers/:id',
      summary: "Replace one of the organisation's answers",
      access,
      params,
      body: ownAnswerChangeSchema,
      reply: storedOwnAnswerSchema,
      handle: ({ platform, scope, params, body }) => changeOwnAnswer(platform, scope, { ...body, ...params }),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/own-answers/:id',
      summary: "Delete one of the organisation's answers",
      access,
      params,
      reply: successSchema,
      handle: ({ platform, scope, params }) => deleteOwnAnswer(platform, scope, params).then(succeed),
    }),
  ],
} satisfies Feature;
