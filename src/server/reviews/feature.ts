import { z } from 'zod';
import { checkReplySchema, checkRequestSchema } from '../../contract/chat/check.js';
import {
  type ReviewEvent,
  type ReviewReply,
  reviewReplySchema,
  reviewRequestSchema,
} from '../../contract/documents/review-request.js';
import { parseLanguage } from '../../contract/languages.js';
import { MAX_PUBLIC_FILE_BYTES } from '../../contract/limits.js';
import { CONTENT_TYPES, REPORT_FORMATS, renderReport } from '../../engine/report/render-report.js';
import type { Feature } from '../platform/feature.js';
import { attachmentHeader } from '../platform/http/attachment-header.js';
import { defineRoute } from '../platform/http/define-route.js';
import { idempotencyKeyOf } from '../platform/http/idempotency-key-of.js';
import { readUpload, type UploadShape } from '../platform/http/read-upload.js';
import { replyOrStream } from '../platform/http/reply-or-stream.js';
import { requestLanguage } from '../platform/http/request-language.js';
import { untilClientLeaves } from '../platform/http/until-client-leaves.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { checkPassage, checkQueue } from './check-passage.js';
import { findReview } from './find-review.js';
import { reviewQueue, reviewUpload } from './review-upload.js';

const REVIEW_SECONDS = 20 * 60;
const PAGES_PER_MEGABYTE = 25;
const FORM = {
  fileField: 'document',
  maxBytes: MAX_PUBLIC_FILE_BYTES,
  fields: reviewRequestSchema,
  tooLargeText: (sizes) => ({ key: 'reviewTooLarge', ...sizes, pages: sizes.maximum * PAGES_PER_MEGABYTE }),
} satisfies UploadShape<unknown>;

export const reviewsFeature = {
  routes: [
    defineRoute({
      method: 'POST',
      url: '/api/document-review',
      summary: 'Review an uploaded document against a standard',
      access: 'chat.reviewDocument',
      upload: FORM,
      streams: true,
      idempotent: true,
      reply: reviewReplySchema,
      queue: reviewQueue,
      async handle({ platform, scope, request, reply }) {
        const signal = untilClientLeaves(reply, REVIEW_SECONDS);
        const upload = await readUpload(request, FORM);
        const language = parseLanguage(upload.fields.language) ?? requestLanguage(request);
        return replyOrStream<ReviewReply, ReviewEvent>(reply, reviewReplySchema, (listener) =>
          reviewUpload(platform, scope, upload, {
            language,
            signal,
            idempotencyKey: idempotencyKeyOf(request),
            send: listener?.send,
          }),
        );
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/check',
      summary: 'Say whether a passage states a claim, gives part of it, contradicts it or is unrelated',
      access: 'chat.checkClaim',
      body: checkRequestSchema,
      reply: checkReplySchema,
      queue: checkQueue,
      handle: ({ platform, scope, body }) => checkPassage(platform, scope, body),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/document-review/:id/report',
      summary: "Download a review's report",
      access: 'chat.read',
      params: z.object({ id: z.uuid() }),
      query: z.object({ format: z.enum(REPORT_FORMATS).default('html') }),
      reply: { contentType: 'application/octet-stream', closerTypes: Object.values(CONTENT_TYPES) },
      async handle({ platform, scope, params, query, reply }) {
        const review = await readTenant(platform, scope, (tx) => findReview(tx, params.id));
        const { bytes, contentType, fileName } = await renderReport(query.format, review);
        reply.type(contentType).header('content-disposition', attachmentHeader(fileName));
        return bytes;
      },
    }),
  ],
} satisfies Feature;
