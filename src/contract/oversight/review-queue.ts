import { z } from 'zod';
import { citationSchema, PRIORITIES, webResultSchema } from '../chat/answer.js';
import { MANAGER_IDS } from '../chat/managers.js';
import { REVIEW_TIERS } from './human-review.js';

export const ESCALATION_CAUSES = ['reviewer', 'deadline', 'no_reviewer'] as const;
export type EscalationCause = (typeof ESCALATION_CAUSES)[number];

/** A held answer as a reviewer sees it. Its texts are masked. */
const queueItemSchema = z.object({
  id: z.string(),
  requestId: z.string(),
  status: z.enum(['pending', 'in_review']),
  priority: z.enum(PRIORITIES),
  riskIndex: z.number(),
  detectedRisks: z.array(z.string()),
  manager: z.enum(MANAGER_IDS).nullable(),
  tokenizedQuery: z.string(),
  earlierTurns: z.array(z.object({ question: z.string(), answer: z.string() })),
  proposedResponse: z.string(),
  editedByReviewer: z.boolean(),
  revision: z.number(),
  citations: z.array(citationSchema),
  /** They reach the asker with an approved answer. */
  webResults: z.array(webResultSchema),
  /** Whether an approved answer may be saved for reuse. */
  reusable: z.boolean(),
  assignedReviewerId: z.string().nullable(),
  createdAt: z.string(),
  enterpriseSlaDeadline: z.string(),
  isEnterpriseSlaBreached: z.boolean(),
});
export type QueueItem = z.infer<typeof queueItemSchema>;

const expertItemSchema = queueItemSchema.extend({
  organizationId: z.string(),
  organizationName: z.string(),
  expertSlaDeadline: z.string(),
  isExpertSlaBreached: z.boolean(),
  enterpriseReviewNotes: z.string().nullable(),
  escalationCause: z.enum(ESCALATION_CAUSES),
});
export type ExpertItem = z.infer<typeof expertItemSchema>;

/** Queues are paged by position, since their order is that of urgency. */
export const queuePageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  offset: z.coerce.number().int().min(0).max(1_000_000).default(0),
});
export type QueuePageQuery = z.output<typeof queuePageSchema>;

export const queueQuerySchema = queuePageSchema.extend({ priority: z.enum(PRIORITIES).optional() });
export type QueueQuery = z.output<typeof queueQuerySchema>;

const queueSummarySchema = z.object({
  more: z.boolean(),
  /** Of the whole queue, whatever the page and the filter. */
  counts: z.record(z.enum([...PRIORITIES, 'overdue']), z.number()),
  /** The caller's own questions, which are left out where they may not decide them. */
  ownHeld: z.number(),
});

export const queueSchema = queueSummarySchema.extend({
  reviews: z.array(queueItemSchema),
  withExperts: z.number(),
  canEscalate: z.boolean(),
});
export type Queue = z.infer<typeof queueSchema>;

export const expertQueueSchema = queueSummarySchema.extend({ reviews: z.array(expertItemSchema) });
export type ExpertQueue = z.infer<typeof expertQueueSchema>;

export const notesSchema = z.string().trim().max(4000);
const editedSchema = z.string().trim().min(1, 'is empty').max(20_000).nullish();

/** `reviewerId` and `expertId` are accepted and ignored: the server knows who is signed in. */
export const requestSchema = z.object({ requestId: z.string().max(100) });

const formSchema = requestSchema.extend({
  /** Takes the place of the proposed answer. */
  editedResponse: editedSchema,
  /** Of the item that the reviewer read. If it has changed since, the reply is 409 `changed_meanwhile`. */
  revision: z.number().int().optional(),
});

export const escalationSchema = formSchema.extend({ notes: notesSchema.nullish() });

export const decisionSchema = escalationSchema.extend({
  decision: z.enum(['approved', 'rejected', 'escalated']),
  /** Confirms that the answer suits anyone who asks this question, and offers it to them for 90 days. */
  saveAnswer: z.boolean().nullish(),
});
export type ReviewerDecisionRequest = z.infer<typeof decisionSchema>;

export const expertDecisionSchema = formSchema.extend({
  decision: z.enum(['expert_approved', 'expert_rejected']),
  qualityScore: z.number().int().min(1).max(10).default(5),
  reviewNotes: notesSchema.nullish(),
});

const DECISIONS = ['approved', 'rejected', 'expert_approved', 'expert_rejected'] as const;

export const outcomeSchema = z.object({
  success: z.literal(true),
  requestId: z.string(),
  status: z.enum(['pending', 'in_review', 'escalated', ...DECISIONS]),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** Outlives the conversation, so its texts stay masked. */
const decisionRecordSchema = z.object({
  requestId: z.string(),
  decision: z.enum(DECISIONS),
  tier: z.enum(REVIEW_TIERS),
  priority: z.enum(PRIORITIES),
  riskIndex: z.number(),
  detectedRisks: z.array(z.string()),
  question: z.string(),
  proposedAnswer: z.string(),
  /** Null for a rejected answer. */
  finalAnswer: z.string().nullable(),
  sources: z.array(z.string()),
  reviewerId: z.string(),
  reviewer: z.string(),
  reason: z.string().nullable(),
  qualityScore: z.number().nullable(),
  escalationCause: z.enum(ESCALATION_CAUSES).nullable(),
  escalationNotes: z.string().nullable(),
  heldAt: z.string(),
  deadline: z.string(),
  escalatedAt: z.string().nullable(),
  decidedAt: z.string(),
  saved: z.boolean(),
  /** Null unless it is being offered. A saved answer rests once it has expired, until it is saved again. */
  offeredUntil: z.string().nullable(),
  reusable: z.boolean(),
});
export type DecisionRecord = z.infer<typeof decisionRecordSchema>;

export const recordsQuerySchema = z.object({
  saved: z.stringbool().optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
  /** The `requestId` of the oldest record already seen. */
  before: z.uuid().optional(),
});

export const recordsReplySchema = z.object({ records: z.array(decisionRecordSchema), more: z.boolean() });

export const recordsExportSchema = z.object({
  format: z.enum(['xlsx', 'html', 'json']).default('xlsx'),
  /** Left out, every record is exported. */
  requestId: z.uuid().optional(),
});
