import { z } from 'zod';
import { MAX_PORTAL_FILE_BYTES } from '../../../contract/limits.js';
import { acceptSchema, deadlineMarkSchema, newAuditSchema } from '../../../contract/registers/input.js';
import { entryDetailSchema, starterRiskSchema } from '../../../contract/registers/replies.js';
import { noticeText } from '../../../engine/registers/draft-notice.js';
import { CONTENT_TYPES } from '../../../engine/report/render-report.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { receiveFile } from '../../platform/http/receive-file.js';
import { DOWNLOAD, sendDownload, sendStoredFile } from '../../platform/http/send-download.js';
import { untilClientLeaves } from '../../platform/http/until-client-leaves.js';
import { reviewQueue } from '../../reviews/review-upload.js';
import { readDetail } from '../entries/read-detail.js';
import { acceptEntry } from '../work/accept-entry.js';
import { addStarterRisks, listStarterRisks } from '../work/add-starter-risks.js';
import { markDeadline, readNotice } from '../work/deadlines.js';
import { openAgreement, reviewAgreement } from '../work/review-agreement.js';
import { startAudit } from '../work/start-audit.js';
import { countSchema, params } from './register-routes.js';

const REVIEW_SECONDS = 20 * 60;
const AGREEMENT = { fileField: 'file', maxBytes: MAX_PORTAL_FILE_BYTES, fields: z.object({}) };

/** What only one register does. */
export const workRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/registers/risks/starters',
    summary: "List the starter risks, and which of them suit the organisation's profile",
    access: 'register.read',
    reply: z.array(starterRiskSchema),
    handle: ({ platform, scope, language }) => listStarterRisks(platform, scope, language),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/registers/risks/starters',
    summary: 'Add starter risks to the register',
    access: 'register.update',
    body: z.object({ ids: z.array(z.string().max(100)).min(1).max(200) }),
    reply: countSchema,
    handle: ({ platform, scope, body, language }) => addStarterRisks(platform, scope, { ...body, language }),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/registers/risks/:id/accept',
    summary: 'Accept the residual risk, as its owner',
    access: 'register.accept',
    params,
    body: acceptSchema,
    reply: entryDetailSchema,
    async handle({ platform, scope, params, body, language }) {
      const address = { ...params, register: 'risks', language } as const;
      await acceptEntry(platform, scope, { ...body, ...address });
      return readDetail(platform, scope, address);
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/api/registers/suppliers/:id/agreement',
    summary: "Review a supplier's processing agreement, apart from the library",
    access: 'register.update',
    params,
    upload: AGREEMENT,
    queue: reviewQueue,
    reply: entryDetailSchema,
    async handle({ platform, scope, params, request, reply, language }) {
      const signal = untilClientLeaves(reply, REVIEW_SECONDS);
      await receiveFile(platform, request, AGREEMENT, ({ file }) =>
        reviewAgreement(platform, scope, { ...params, file, language, signal }),
      );
      return readDetail(platform, scope, { ...params, register: 'suppliers', language });
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/registers/suppliers/:id/agreement',
    summary: "Download a supplier's processing agreement",
    access: 'register.read',
    params,
    reply: DOWNLOAD,
    handle: async ({ platform, scope, params, reply }) =>
      sendStoredFile(platform, reply, await openAgreement(platform, scope, params)),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/registers/findings/audits',
    summary: "Start an internal audit from a catalogue's checklist",
    access: 'register.update',
    body: newAuditSchema,
    reply: countSchema.extend({ name: z.string() }),
    handle: ({ platform, scope, body, language }) => startAudit(platform, scope, { ...body, language }),
  }),
  ...(['incidents', 'requests'] as const).map((register) =>
    defineRoute({
      method: 'POST',
      url: `/api/registers/${register}/:id/deadlines`,
      summary: `Mark a legal deadline in ${register} as met or not required`,
      access: 'register.update',
      params,
      body: deadlineMarkSchema,
      reply: entryDetailSchema,
      async handle({ platform, scope, params, body, language }) {
        await markDeadline(platform, scope, { ...body, ...params, register, language });
        return readDetail(platform, scope, { ...params, register, language });
      },
    }),
  ),
  defineRoute({
    method: 'GET',
    url: '/api/registers/incidents/:id/notice',
    summary: "Draft the notice for one of an incident's deadlines",
    access: 'register.read',
    params,
    query: z.object({ deadline: z.string().max(200), format: z.enum(['text', 'docx']).default('text') }),
    reply: { contentType: 'text/plain; charset=utf-8', closerTypes: ['text/plain; charset=utf-8', CONTENT_TYPES.docx] },
    async handle({ platform, scope, params, query: { deadline, format }, language, reply }) {
      const notice = await readNotice(platform, scope, { ...params, deadline, language });
      if (format === 'text') return noticeText(notice);
      const { writeDocx } = await import('../../../engine/report/write-docx.js');
      return sendDownload(reply.type(CONTENT_TYPES.docx), `${deadline}.docx`, await writeDocx(notice));
    },
  }),
];
