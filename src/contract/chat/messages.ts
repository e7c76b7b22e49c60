import { z } from 'zod';
import { storedReviewSchema } from '../documents/reviews.js';
import { LANGUAGES } from '../languages.js';
import { humanReviewSchema } from '../oversight/human-review.js';
import {
  answerOriginSchema,
  citationSchema,
  fitSchema,
  outboundRecordSchema,
  PRIORITIES,
  webResultSchema,
} from './answer.js';
import { MANAGER_IDS } from './managers.js';

/** An item of GET /api/conversations/{id}/messages (oldest first). Only the bot's have the optional fields. */
export const messageSchema = z.object({
  id: z.string(),
  /** Markdown from the bot, plain text from the user. */
  content: z.string(),
  sender: z.enum(['user', 'bot']),
  timestamp: z.string(),
  language: z.enum(LANGUAGES).optional(),
  fit: fitSchema.optional(),
  /** On every plan: the nearest questions, or the replies to a question of ours. Each can be sent as the next message. */
  choices: z.array(z.string()).optional(),
  /** The Sources block: on a paid plan, unless switched off. */
  citations: z.array(citationSchema).optional(),
  /** On a paid plan, unless switched off. */
  followUps: z.array(z.string()).optional(),
  webResults: z.array(webResultSchema).optional(),
  manager: z.enum(MANAGER_IDS).optional(),
  /** A held message keeps its id, and changes in place when it is decided. */
  humanReview: humanReviewSchema.optional(),
  origin: answerOriginSchema.optional(),
  /** The Free plan's length left something out. */
  shortened: z.boolean().optional(),
  /** Present when a person should check the answer before anyone acts on it. */
  riskWarning: z.object({ priority: z.enum(PRIORITIES), reasons: z.array(z.string()) }).optional(),
  /** What left this server; empty when nothing did. */
  outbound: z.array(outboundRecordSchema).optional(),
  /** The asker's thumb. */
  rating: z.enum(['up', 'down']).optional(),
  /** Present when the message is a finished document review. */
  review: storedReviewSchema.optional(),
});
export type Message = z.infer<typeof messageSchema>;
