import { z } from 'zod';
import { PRIORITIES } from '../chat/answer.js';

const notificationClauseSchema = z.object({ framework: z.string(), clause: z.string(), label: z.string() });
export type NotificationClause = z.infer<typeof notificationClauseSchema>;

export const REVIEW_TIERS = ['enterprise', 'expert'] as const;
export type ReviewTier = (typeof REVIEW_TIERS)[number];

const decided = { requestId: z.string(), tier: z.enum(REVIEW_TIERS), decidedAt: z.string() };

/** Where an answer stands with its human reviewers, as its asker sees it. */
export const humanReviewSchema = z.discriminatedUnion('status', [
  /** The message's content is a holding notice. */
  z.object({
    status: z.literal('held'),
    requestId: z.string(),
    tier: z.enum(REVIEW_TIERS),
    priority: z.enum(PRIORITIES),
    deadline: z.string(),
    /** For a live incident, whose clock does not wait; otherwise empty. They never depend on the held answer. */
    notificationClauses: z.array(notificationClauseSchema),
    /** For a live incident: its reporting deadlines in Markdown, which say more than `notificationClauses`. */
    deadlines: z.string().optional(),
  }),
  /** The content is the answer as the reviewer released it. */
  z.object({ status: z.literal('approved'), ...decided, edited: z.boolean() }),
  /** The content says that no answer was released. */
  z.object({ status: z.literal('rejected'), ...decided, reason: z.string() }),
  /** The content is an answer that was approved when this question was asked before. */
  z.object({ status: z.literal('saved'), approvedAt: z.string() }),
]);
export type HumanReview = z.infer<typeof humanReviewSchema>;
