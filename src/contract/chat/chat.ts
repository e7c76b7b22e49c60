import { z } from 'zod';
import { usageSchema } from '../commerce/usage.js';
import type { ErrorReply } from '../errors.js';
import { LANGUAGES, parseLanguage } from '../languages.js';
import { MAX_QUESTION_CHARACTERS } from '../limits.js';
import type { ModelsEvent } from '../status.js';
import { type AnswerStage, PRIORITIES } from './answer.js';
import { MANAGER_IDS, parseManagerId } from './managers.js';
import { messageSchema } from './messages.js';

/** "EN", "en" and "pt-BR" are all accepted. */
export const languageTagSchema = z
  .string()
  .max(35)
  .refine(parseLanguage, `must be one of ${LANGUAGES.join(', ')}`);

const questionSchema = z
  .string()
  .trim()
  .min(1, 'is empty')
  .max(MAX_QUESTION_CHARACTERS, `is longer than ${MAX_QUESTION_CHARACTERS} characters`);

/** The id of a stored question that got no answer. It is answered in place, and not stored again. */
const retryOfSchema = z.uuid().nullish();

/** POST /api/chat. `sender`, `userId` and `localUsage` are accepted and ignored: the server knows who asks. */
export const chatRequestSchema = z.object({
  content: questionSchema,
  /** Left out, a conversation is made and titled from the question. */
  conversationId: z.string().max(100).nullish(),
  language: languageTagSchema.nullish(),
  webSearch: z.boolean().nullish(),
  citations: z.boolean().nullish(),
  followUps: z.boolean().nullish(),
  retryOf: retryOfSchema,
  instanceId: z.string().max(100).nullish(),
});
export type ChatRequest = z.infer<typeof chatRequestSchema>;

export const chatReplySchema = z.object({
  conversationId: z.string(),
  userMessage: messageSchema,
  botMessage: messageSchema,
  authoritativeUsage: usageSchema,
});
export type ChatReply = z.infer<typeof chatReplySchema>;

/** POST /api/enterprise/chat. */
export const enterpriseChatRequestSchema = z.object({
  query: questionSchema,
  /** `compliance` when left out. */
  aiManager: z
    .string()
    .max(100)
    .refine(parseManagerId, `must be one of ${MANAGER_IDS.join(', ')}`)
    .nullish(),
  userLanguage: languageTagSchema.nullish(),
  conversationId: z.string().max(100).nullish(),
  webSearchEnabled: z.boolean().nullish(),
  followUpEnabled: z.boolean().nullish(),
  citationsEnabled: z.boolean().nullish(),
  retryOf: retryOfSchema,
});
export type EnterpriseChatRequest = z.infer<typeof enterpriseChatRequestSchema>;

export const enterpriseChatReplySchema = chatReplySchema.extend({
  /** The content of `botMessage`: for a held answer, the holding notice. */
  response: z.string(),
  /** The conversation's id. */
  sessionId: z.string(),
  requiresReview: z.boolean(),
  priority: z.enum(PRIORITIES),
  /** The `requestId` of the held answer. */
  hitlQueueId: z.string().nullable(),
  riskAssessment: z.object({ riskScore: z.number(), reasons: z.array(z.string()) }),
  followUpQuestions: z.array(z.string()),
  /** One line each; `botMessage.citations` has their parts. */
  citations: z.array(z.string()),
});
export type EnterpriseChatReply = z.infer<typeof enterpriseChatReplySchema>;

/**
 * What both chat routes send for `Accept: text/event-stream`, each as `event: <type>` and `data: <this JSON>`. The last
 * is `done` or `error`. A request that is refused before the first event gets the usual JSON error and status.
 * Closing the stream cancels the question, and it is not charged.
 */
export type ChatEvent<Reply = ChatReply> =
  | ModelsEvent
  /** The question is stored. */
  | { type: 'received'; conversationId: string; userMessage: ChatReply['userMessage'] }
  | { type: 'stage'; stage: AnswerStage }
  /** Only where no hold can apply. The reply's text replaces the paragraphs. */
  | { type: 'paragraph'; text: string }
  | { type: 'done'; reply: Reply }
  | { type: 'error'; status: number; reply: ErrorReply };
