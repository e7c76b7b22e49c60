import { z } from 'zod';
import { signRequestSchema, statementChangeSchema, statementSchema } from '../../../contract/compliance/statement.js';
import { CONTENT_TYPES } from '../../../engine/report/render-report.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { sendDownload } from '../../platform/http/send-download.js';
import { changeStatement, signStatement } from './change-statement.js';
import { exportStatement } from './export-statement.js';
import { readStatement } from './read-statement.js';

const params = z.object({ id: z.uuid() });

export const statementRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/assessments/:id/statement',
    summary: 'The Statement of Applicability, with its signed versions',
    access: 'assessment.read',
    params,
    reply: statementSchema,
    handle: ({ platform, scope, params, language }) => readStatement(platform, scope, { ...params, language }),
  }),
  defineRoute({
    method: 'PATCH',
    url: '/api/assessments/:id/statement',
    summary: 'Set the applicability, reason, owner or implementation status of one control or many',
    access: 'assessment.decide',
    params,
    body: statementChangeSchema,
    reply: statementSchema,
    handle: ({ platform, scope, params, body, language }) =>
      changeStatement(platform, scope, { ...body, ...params, language }),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/assessments/:id/statement/sign',
    summary: 'Sign the Statement, which keeps it as its next version',
    access: 'approval.give',
    params,
    body: signRequestSchema,
    reply: statementSchema,
    handle: ({ platform, scope, params, body, language }) =>
      signStatement(platform, scope, { ...body, ...params, language }),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/assessments/:id/statement/file',
    summary: 'Download the Statement as it stands, or a signed version, as XLSX',
    access: 'assessment.read',
    params,
    query: z.object({ version: z.coerce.number().int().min(1).max(1_000_000).optional() }),
    reply: { contentType: CONTENT_TYPES.xlsx },
    async handle({ platform, scope, params, query, language, reply }) {
      const { fileName, bytes } = await exportStatement(platform, scope, { ...query, ...params, language });
      return sendDownload(reply, fileName, bytes);
    },
  }),
];
