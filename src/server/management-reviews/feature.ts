import { inArray } from 'drizzle-orm';
import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import {
  managementReviewSchema,
  managementReviewsSchema,
  minutesApprovalSchema,
  minutesChangeSchema,
  newManagementReviewSchema,
} from '../../contract/compliance/management-reviews.js';
import { CONTENT_TYPES } from '../../engine/report/render-report.js';
import { can } from '../platform/access/can.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { sendDownload } from '../platform/http/send-download.js';
import { provideSubject } from '../platform/subjects/subject-source.js';
import { approveReview, exportMinutes, reopenReview } from './approve-review.js';
import { changeReview, deleteReview, startReview } from './change-review.js';
import { listReviews, readReview } from './read-reviews.js';
import { managementReviews } from './tables.js';

const params = z.object({ id: z.uuid() });

export const managementReviewsFeature = {
  listeners: [
    provideSubject('management_review', {
      async names(_, { db, scope }, ids) {
        if (!can(scope, 'managementReview.read')) return new Map();
        const { id, heldOn } = managementReviews;
        const rows = await db.select({ id, heldOn }).from(managementReviews).where(inArray(id, ids));
        return new Map(rows.map((row) => [row.id, row.heldOn]));
      },
    }),
  ],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/management-reviews',
      summary: 'List the management reviews',
      access: 'managementReview.read',
      reply: managementReviewsSchema,
      handle: ({ platform, scope }) => listReviews(platform, scope),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/management-reviews',
      summary: 'Begin the minutes of a management review, filled in with its inputs',
      access: 'managementReview.update',
      body: newManagementReviewSchema,
      reply: managementReviewSchema,
      handle: ({ platform, scope, body, language }) => startReview(platform, scope, { ...body, language }),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/management-reviews/:id',
      summary: "A management review's minutes and actions",
      access: 'managementReview.read',
      params,
      reply: managementReviewSchema,
      handle: ({ platform, scope, params }) => readReview(platform, scope, params),
    }),
    defineRoute({
      method: 'PATCH',
      url: '/api/management-reviews/:id',
      summary: 'Change draft minutes, or fill in their facts again',
      access: 'managementReview.update',
      params,
      body: minutesChangeSchema,
      reply: managementReviewSchema,
      handle: ({ platform, scope, params, body, language }) =>
        changeReview(platform, scope, { ...body, ...params, language }),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/management-reviews/:id',
      summary: 'Delete draft minutes with their actions',
      access: 'managementReview.delete',
      params,
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await deleteReview(platform, scope, params);
        return { success: true as const };
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/management-reviews/:id/approval',
      summary: 'Approve the minutes, which makes them a record',
      access: 'approval.give',
      params,
      body: minutesApprovalSchema,
      reply: managementReviewSchema,
      handle: ({ platform, scope, params, body, language }) =>
        approveReview(platform, scope, { ...body, ...params, language }),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/management-reviews/:id/approval',
      summary: 'Withdraw the approval of minutes',
      access: 'approval.withdraw',
      params,
      reply: managementReviewSchema,
      handle: ({ platform, scope, params }) => reopenReview(platform, scope, params),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/management-reviews/:id/file',
      summary: 'Download the minutes as DOCX',
      access: 'managementReview.read',
      params,
      reply: { contentType: CONTENT_TYPES.docx },
      async handle({ platform, scope, params, language, reply }) {
        const { fileName, bytes } = await exportMinutes(platform, scope, { ...params, language });
        return sendDownload(reply, fileName, bytes);
      },
    }),
  ],
} satisfies Feature;
