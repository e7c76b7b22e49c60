import { Readable } from 'node:stream';
import { z } from 'zod';
import { draftRequestSchema, packQuerySchema } from '../../contract/compliance/assessments.js';
import { CONTENT_TYPES } from '../../engine/report/render-report.js';
import { openVersionFile } from '../library/read-versions.js';
import { notFound } from '../platform/api-error.js';
import { attachmentHeader } from '../platform/http/attachment-header.js';
import { defineRoute } from '../platform/http/define-route.js';
import { DOWNLOAD, sendDownload, sendStoredFile } from '../platform/http/send-download.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { draftGaps } from './draft-gaps.js';
import { exportPack } from './export-pack.js';
import { readAssessment } from './read-assessment.js';

const params = z.object({ id: z.uuid() });

export const downloadRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/assessments/:id/pack',
    summary: "Download the auditor's pack as one ZIP",
    access: 'assessment.read',
    params,
    query: packQuerySchema,
    reply: { contentType: 'application/zip' },
    rateLimit: { attempts: 10, seconds: 60 },
    async handle({ platform, scope, params, query, language, reply }) {
      const { fileName, chunks } = await exportPack(platform, scope, { ...query, ...params, language });
      reply.header('content-disposition', attachmentHeader(fileName));
      return Readable.from(chunks);
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/api/assessments/:id/draft',
    summary: 'Draft policy text for the chosen gaps, as a DOCX',
    access: 'assessment.draft',
    params,
    body: draftRequestSchema,
    reply: { contentType: CONTENT_TYPES.docx },
    async handle({ platform, scope, params, body, language, reply }) {
      const { fileName, bytes } = await draftGaps(platform, scope, { ...body, ...params, language });
      return sendDownload(reply, fileName, bytes);
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/assessments/:id/documents/:versionId/file',
    summary: 'Download a document version that the assessment quotes',
    access: 'assessment.read',
    params: params.extend({ versionId: z.uuid() }),
    reply: DOWNLOAD,
    async handle({ platform, scope, params: { id, versionId }, language, reply }) {
      const { documents, withheld } = await readAssessment(platform, scope, { id, language });
      const isGiven = !withheld.includes('documents') && documents.some((it) => it.cited && it.versionId === versionId);
      if (!isGiven) throw notFound('document');
      const file = await readTenant(platform, scope, (tx) => openVersionFile(tx, versionId));
      return sendStoredFile(platform, reply, file);
    },
  }),
];
