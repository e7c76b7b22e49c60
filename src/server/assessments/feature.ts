import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  type Assessment,
  assessmentSchema,
  assessmentsSchema,
  clauseQuerySchema,
  decisionRequestSchema,
  newAssessmentSchema,
  recordFieldsSchema,
} from '../../contract/assessments.js';
import { successSchema } from '../../contract/conversations.js';
import { MAX_PORTAL_FILE_BYTES } from '../../contract/limits.js';
import { requestUpdate, requeueUnencoded } from '../library/update-library.js';
import { readViewer } from '../library/viewer.js';
import type { Scope } from '../platform/access/authorize.js';
import { can } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { readUpload } from '../platform/http/read-upload.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { decideClause, withdrawDecision } from './decide-clause.js';
import { downloadRoutes } from './download-routes.js';
import { attachRecord, removeRecord } from './keep-records.js';
import { listAssessments } from './list-assessments.js';
import { markPending } from './mark-pending.js';
import { type OpenAssessment, openAssessment } from './open-assessment.js';
import { presentAssessment } from './present-assessment.js';
import { startAssessment } from './start-assessment.js';
import { assessments } from './tables.js';

const RECORD_FORM = { fileField: 'file', maxBytes: MAX_PORTAL_FILE_BYTES, fields: recordFieldsSchema };
const params = z.object({ id: z.uuid() });

interface Call {
  platform: Platform;
  scope: Scope;
  request: FastifyRequest;
}

async function show({ platform, scope, request }: Call, id: string): Promise<Assessment> {
  const viewer = await readViewer(platform, scope, request);
  return readTenant(platform, scope, (tx) => presentAssessment(platform, tx, viewer, id));
}

async function change(
  call: Call & { params: { id: string } },
  work: (tx: TenantWriter, assessment: OpenAssessment) => Promise<void>,
): Promise<Assessment> {
  const { platform, scope, params } = call;
  await changeTenant(platform, scope, async (tx) => work(tx, await openAssessment(platform, tx, params.id)));
  return show(call, params.id);
}

export const assessmentsFeature: Feature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/assessments',
      summary: 'List the assessments with their readiness, and the frameworks that have none',
      access: 'assessment.read',
      reply: assessmentsSchema,
      handle: ({ platform, scope }) =>
        readTenant(platform, scope, async (tx) => {
          const knowledge = await readKnowledge(platform, tx);
          const all = await listAssessments(tx, knowledge);
          const taken = new Set(all.map(({ framework }) => framework.id));
          const frameworks = knowledge.catalogues.filter(({ id, checklistFor }) => !checklistFor && !taken.has(id));
          const canEdit = can(scope, 'assessment.run');
          return { assessments: all, frameworks: canEdit ? frameworks : [], canEdit };
        }),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/assessments',
      summary: 'Assess the whole library against a framework',
      access: 'assessment.run',
      body: newAssessmentSchema,
      reply: assessmentSchema,
      async handle(call) {
        const { platform, scope, body } = call;
        return show(call, await changeTenant(platform, scope, (tx) => startAssessment(platform, tx, body.framework)));
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/assessments/:id',
      summary: "An assessment's matrix, readiness and history",
      access: 'assessment.read',
      params,
      reply: assessmentSchema,
      handle: (call) => show(call, call.params.id),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/assessments/:id',
      summary: 'Delete an assessment with its decisions, records and tasks',
      access: 'assessment.delete',
      params,
      reply: successSchema,
      handle: ({ platform, scope, params: { id } }) =>
        changeTenant(platform, scope, async (tx) => {
          const [deleted] = await tx.db
            .delete(assessments)
            .where(eq(assessments.id, id))
            .returning({ framework: assessments.framework });
          if (!deleted) throw notFound('Assessment');
          tx.audit('assessment.deleted', id, deleted);
          return { success: true as const };
        }),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/assessments/:id/run',
      summary: 'Run an assessment again',
      access: 'assessment.run',
      params,
      reply: assessmentSchema,
      handle: (call) =>
        change(call, async (tx, { id }) => {
          await markPending(tx, 'rerun', id);
          await requeueUnencoded(call.platform, tx);
          await requestUpdate(call.platform, tx);
          tx.audit('assessment.requested', id);
        }),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/assessments/:id/decision',
      summary: 'Confirm or override a verdict, or mark a clause not applicable',
      access: 'assessment.decide',
      params,
      body: decisionRequestSchema,
      reply: assessmentSchema,
      handle: (call) => change(call, (tx, assessment) => decideClause(tx, assessment, call.body)),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/assessments/:id/decision',
      summary: "Withdraw a decision, so that the machine's verdict counts again",
      access: 'assessment.decide',
      params,
      query: clauseQuerySchema,
      reply: assessmentSchema,
      handle: (call) => change(call, (tx, assessment) => withdrawDecision(tx, assessment, call.query.clause)),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/assessments/:id/records',
      summary: 'Attach a dated record, of any file type, that shows a control to operate',
      access: 'record.attach',
      params,
      upload: RECORD_FORM,
      reply: assessmentSchema,
      async handle(call) {
        const upload = await readUpload(call.request, RECORD_FORM);
        return change(call, (tx, assessment) => attachRecord(tx, assessment, upload));
      },
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/assessments/:id/records/:recordId',
      summary: 'Remove a record',
      access: 'record.remove',
      params: params.extend({ recordId: z.uuid() }),
      reply: assessmentSchema,
      handle: (call) => change(call, (tx, assessment) => removeRecord(tx, assessment, call.params.recordId)),
    }),
    ...downloadRoutes,
  ],
};
