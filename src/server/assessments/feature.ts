import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import {
  assessmentSchema,
  assessmentsSchema,
  clauseQuerySchema,
  decisionRequestSchema,
  newAssessmentSchema,
  packRequestSchema,
  scopeRequestSchema,
} from '../../contract/compliance/assessments.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { deleteDecision, rerunAssessment, saveDecision, savePackParts, saveScope } from './change-assessment.js';
import { deleteAssessment } from './delete-assessment.js';
import { downloadRoutes } from './download-routes.js';
import { listeners } from './listeners.js';
import { readAssessment, readAssessments } from './read-assessment.js';
import { finishRewriting } from './records/erase-from-copies.js';
import { recordRoutes } from './records/routes.js';
import { rerunOutdated, resumeAssessments } from './resume-assessments.js';
import { startAssessment } from './start-assessment.js';
import { statementRoutes } from './statement/routes.js';

const params = z.object({ id: z.uuid() });

export const assessmentsFeature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/assessments',
      summary: 'List the assessments with their readiness, and the frameworks that have none',
      access: 'assessment.read',
      reply: assessmentsSchema,
      handle: ({ platform, scope }) => readAssessments(platform, scope),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/assessments',
      summary: 'Assess the whole library against a framework',
      access: 'assessment.run',
      body: newAssessmentSchema,
      reply: assessmentSchema,
      handle: ({ platform, scope, body, language }) => startAssessment(platform, scope, { ...body, language }),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/assessments/:id',
      summary: "An assessment's matrix, readiness and history",
      access: 'assessment.read',
      params,
      reply: assessmentSchema,
      handle: ({ platform, scope, params, language }) => readAssessment(platform, scope, { ...params, language }),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/assessments/:id',
      summary: 'Delete an assessment with its decisions, records and tasks',
      access: 'assessment.delete',
      params,
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await deleteAssessment(platform, scope, params);
        return { success: true as const };
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/assessments/:id/run',
      summary: 'Run an assessment again',
      access: 'assessment.run',
      params,
      reply: assessmentSchema,
      handle: ({ platform, scope, params, language }) => rerunAssessment(platform, scope, { ...params, language }),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/assessments/:id/decision',
      summary: 'Confirm or override a verdict, or mark a clause not applicable',
      access: 'assessment.decide',
      params,
      body: decisionRequestSchema,
      reply: assessmentSchema,
      handle: ({ platform, scope, params, body, language }) =>
        saveDecision(platform, scope, { ...body, ...params, language }),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/assessments/:id/decision',
      summary: "Withdraw a decision, so that the machine's verdict counts again",
      access: 'assessment.decide',
      params,
      query: clauseQuerySchema,
      reply: assessmentSchema,
      handle: ({ platform, scope, params, query, language }) =>
        deleteDecision(platform, scope, { ...query, ...params, language }),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/assessments/:id/scope',
      summary: 'Choose which optional categories are in scope, as SOC 2 asks',
      access: 'assessment.decide',
      params,
      body: scopeRequestSchema,
      reply: assessmentSchema,
      handle: ({ platform, scope, params, body, language }) =>
        saveScope(platform, scope, { ...body, ...params, language }),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/assessments/:id/pack',
      summary: "Choose what goes into the auditor's pack",
      access: 'assessment.decide',
      params,
      body: packRequestSchema,
      reply: assessmentSchema,
      handle: ({ platform, scope, params, body, language }) =>
        savePackParts(platform, scope, { ...body, ...params, language }),
    }),
    ...recordRoutes,
    ...statementRoutes,
    ...downloadRoutes,
  ],
  listeners,
  jobs: [{ name: 'resume-assessments', schedule: '* * * * *', run: resumeAssessments }, finishRewriting],
  async setUp(platform) {
    await rerunOutdated(platform);
    await resumeAssessments(platform);
  },
} satisfies Feature;
