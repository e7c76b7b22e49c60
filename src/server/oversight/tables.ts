import { date, doublePrecision, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { type Citation, type Fit, PRIORITIES, type WebResult } from '../../contract/chat/answer.js';
import { MANAGER_IDS } from '../../contract/chat/managers.js';
import type { Language } from '../../contract/languages.js';
import { REVIEW_TIERS } from '../../contract/oversight/human-review.js';
import { ESCALATION_CAUSES } from '../../contract/oversight/review-queue.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

/** Masked throughout. The values behind the placeholders are on the asker's message, and go when it does. */
export interface HeldBody {
  question: string;
  /** Each answer as a reviewer and as an expert may read it. Dropped at the decision. */
  earlierTurns: { question: string; answer: string; expertAnswer?: string }[];
  /** Something came before it in its conversation. Release 0.1.0 did not record this. */
  isFollowUp?: boolean;
  proposed: string;
  language: Language;
  /** The question's own language, where `language` is the answer's. Release 0.1.0 did not record this. */
  typedIn?: Language;
  citations: Citation[];
  followUps: string[];
  webResults: WebResult[];
  /** These describe `proposed`, so they are not delivered with an edit. */
  fit?: Fit;
  choices?: string[];
  /** The edit that a reviewer escalated. From then on it is what an approval releases. */
  revised?: string;
  /** As typed, for the organisation's own record. */
  escalationNotes?: string;
  /** The same for experts. */
  maskedNotes?: string;
  final?: string;
  reason?: string;
  reviewer?: string;
}

/** The only place where held text is stored. */
export const heldAnswers = pgTable('held_answers', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  conversationId: uuid('conversation_id').notNull(),
  messageId: uuid('message_id').notNull(),
  askerId: text('asker_id').notNull(),
  manager: text('manager', { enum: MANAGER_IDS }),
  status: text('status', { enum: ['pending', 'approved', 'rejected'] }).notNull(),
  tier: text('tier', { enum: REVIEW_TIERS }).notNull(),
  revision: integer('revision').notNull().default(0),
  priority: text('priority', { enum: PRIORITIES }).notNull(),
  riskScore: doublePrecision('risk_score').notNull(),
  reasons: text('reasons').array().notNull(),
  body: sealed<HeldBody>('body').notNull(),
  createdAt: instant('created_at').notNull(),
  enterpriseDeadline: instant('enterprise_deadline').notNull(),
  expertDeadline: instant('expert_deadline'),
  escalatedAt: instant('escalated_at'),
  escalationCause: text('escalation_cause', { enum: ESCALATION_CAUSES }),
  /** When a missed deadline that leads no further was reported. */
  alertedAt: instant('alerted_at'),
  flaggedAt: instant('flagged_at'),
  claimedBy: text('claimed_by'),
  claimedAt: instant('claimed_at'),
  /** When each expert's view was last written to the audit log, in milliseconds. */
  expertViews: jsonb('expert_views').$type<Record<string, number>>().notNull().default({}),
  decidedBy: text('decided_by'),
  decidedAt: instant('decided_at'),
  qualityScore: integer('quality_score'),
  /** Set while the answer is saved: a keyed digest of its question. */
  savedKey: text('saved_key'),
  savedUntil: instant('saved_until'),
});
export type HeldAnswer = typeof heldAnswers.$inferSelect;

export const questionCounts = pgTable('question_counts', {
  tenantId: tenantId(),
  /** In UTC. */
  day: date('day').notNull(),
  /** Empty for a question that was put to no manager. */
  manager: text('manager').notNull(),
  questions: integer('questions').notNull(),
  lastAt: instant('last_at').notNull(),
});
