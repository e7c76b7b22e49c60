import { z } from 'zod';
import { successSchema } from '../../../contract/chat/conversations.js';
import {
  recordsExportSchema,
  recordsQuerySchema,
  recordsReplySchema,
  requestSchema,
} from '../../../contract/oversight/review-queue.js';
import { CONTENT_TYPES } from '../../../engine/report/render-report.js';
import { notFound } from '../../platform/api-error.js';
import { attachmentHeader } from '../../platform/http/attachment-header.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { requestLanguage } from '../../platform/http/request-language.js';
import { changeTenant, readTenant } from '../../platform/tenants/tenant-transaction.js';
import { findHeld } from '../queue/claim.js';
import { reviewerOf } from '../queue/reviewer.js';
import { exportRecords } from '../reports/export-records.js';
import { listRecords } from '../reports/list-records.js';
import { saveAnswer, unsaveAnswer } from '../saved-answers.js';

export const recordRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/enterprise/hitl/records',
    summary: 'List decision records, latest first',
    access: 'heldAnswer.oversee',
    query: recordsQuerySchema,
    reply: recordsReplySchema,
    async handle({ platform, scope, query, request }) {
      const reader = await reviewerOf(platform, scope);
      const found = await readTenant(platform, scope, (tx) =>
        listRecords(tx, reader, { ...query, limit: query.limit + 1 }, requestLanguage(request)),
      );
      return { records: found.slice(0, query.limit), more: found.length > query.limit };
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/enterprise/hitl/records/export',
    summary: 'Export one decision record or all of them',
    access: 'heldAnswer.oversee',
    query: recordsExportSchema,
    reply: {
      contentType: 'application/octet-stream',
      closerTypes: [CONTENT_TYPES.xlsx, CONTENT_TYPES.html, 'application/json'],
    },
    async handle({ platform, scope, query: { format, requestId }, request, reply }) {
      const language = requestLanguage(request);
      const reader = await reviewerOf(platform, scope);
      const records = await readTenant(platform, scope, (tx) => listRecords(tx, reader, { requestId }, language));
      if (requestId && records.length === 0) throw notFound('decisionRecord');
      const { bytes, contentType } = await exportRecords(records, format, language);
      await changeTenant(platform, scope, async (tx) =>
        tx.audit('records.exported', requestId ?? null, { format, count: records.length }),
      );
      const name = requestId ? `decision-${requestId.slice(0, 8)}` : 'decision-records';
      reply.type(contentType).header('content-disposition', attachmentHeader(`${name}.${format}`));
      return bytes;
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/api/enterprise/hitl/saved',
    summary: 'Offer an approved answer when its question comes again, or stop offering it',
    access: 'heldAnswer.oversee',
    body: requestSchema.extend({ saved: z.boolean().default(true) }),
    reply: successSchema,
    handle: ({ platform, scope, body }) =>
      changeTenant(platform, scope, async (tx) => {
        const held = await findHeld(tx, body.requestId);
        await (body.saved ? saveAnswer(platform, tx, held) : unsaveAnswer(tx, held));
        return { success: true as const };
      }),
  }),
];
