import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { OwnAnswerFields } from '../../contract/chat/own-answers.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export const ownAnswers = pgTable('own_answers', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  body: sealed<OwnAnswerFields>('body').notNull(),
  revision: integer('revision').notNull().default(1),
  updatedAt: instant('updated_at').notNull().defaultNow(),
});

/** A row for each time of asking. */
export const unansweredQuestions = pgTable('unanswered_questions', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  /** Only so that the row goes when the chat does. It is never read. */
  messageId: uuid('message_id').notNull(),
  /** A keyed digest of its words, by which it is counted. */
  wordingKey: text('wording_key').notNull(),
  /** Masked. */
  question: sealed<string>('question').notNull(),
  fromEmbed: boolean('from_embed').notNull(),
  askedAt: instant('asked_at').notNull().defaultNow(),
});
