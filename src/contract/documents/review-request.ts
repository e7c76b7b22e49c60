import { z } from 'zod';
import { languageTagSchema } from '../chat/chat.js';
import { messageSchema } from '../chat/messages.js';
import { usageSchema } from '../commerce/usage.js';
import type { ModelsEvent } from '../status.js';
import { analysisSchema, REVIEW_OBJECTIVES, type ReviewProgress } from './analysis.js';
import { DOCUMENT_KINDS } from './document-kinds.js';

/** The text fields of the multipart form for POST /api/document-review; the file goes in `document`. */
export const reviewRequestSchema = z.object({
  /** A catalogue's id or name, or "other" with `customStandard`. */
  standard: z.string().trim().min(1, 'is empty').max(200),
  customStandard: z.string().trim().max(200).optional(),
  reviewObjective: z.enum(REVIEW_OBJECTIVES).default('all'),
  /** Left out, a conversation is made and titled from the file's name. */
  conversationId: z.string().max(100).optional(),
  language: languageTagSchema.optional(),
  /** Corrects the detected kind of document. */
  kind: z.enum(DOCUMENT_KINDS).optional(),
  /** With `kind`: the id of an earlier review of this very file, which makes the new one free. */
  correctionOf: z.uuid().optional(),
});
export type ReviewFields = z.output<typeof reviewRequestSchema>;

export const reviewReplySchema = z.object({
  analysis: analysisSchema,
  conversationId: z.string(),
  /** Carries the stored review in `review`. */
  botMessage: messageSchema,
  authoritativeUsage: usageSchema,
});
export type ReviewReply = z.infer<typeof reviewReplySchema>;

/** With `Accept: text/event-stream` these come first, then `done` or `error` as for a question. */
export type ReviewEvent = ModelsEvent | ({ type: 'progress' } & ReviewProgress);
