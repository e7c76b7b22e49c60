import { bigint, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Citation } from '../../contract/chat/answer.js';
import type { Message } from '../../contract/chat/messages.js';
import type { StoredReview } from '../../contract/documents/reviews.js';
import type { Language } from '../../contract/languages.js';
import type { Memo } from '../../engine/answer/answer.js';
import type { Part } from '../../engine/answer/parts.js';
import type { Placeholder } from '../../engine/privacy/placeholder.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export const conversations = pgTable('conversations', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  /** The actor who started it; nobody else in the tenant sees it. */
  ownerId: text('owner_id').notNull(),
  title: sealed<string>('title').notNull(),
  placeholders: sealed<Placeholder[]>('placeholders'),
  createdAt: instant('created_at').notNull().defaultNow(),
  updatedAt: instant('updated_at').notNull().defaultNow(),
});
export type ConversationRow = typeof conversations.$inferSelect;

export interface Switches {
  citations?: boolean;
  followUps?: boolean;
}

export interface MessageBody {
  /** What the owner was given. */
  shown: Omit<Message, 'id' | 'sender' | 'timestamp' | 'review'>;
  /** What an answer rests on, on every plan, for the questions that follow it. */
  cited?: Pick<Citation, 'framework' | 'clause'>[];
  /** An answer's content by source, for any reader but its owner. Read it through `partsOf`. */
  parts?: Part[];
  /** For the next question. */
  memo?: Memo;
  /** Stored by 0.1.0, for an answer that quotes the library: its text without the quotes. */
  unquoted?: string;
  /** While the answer is held: how to show it once it is approved. The held text itself is never here. */
  waiting?: { placeholders: Placeholder[]; switches: Switches; memo?: Memo };
}

export const messages = pgTable('messages', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  conversationId: uuid('conversation_id').notNull(),
  position: bigint('position', { mode: 'number' }).notNull().generatedByDefaultAsIdentity(),
  sender: text('sender', { enum: ['user', 'bot'] }).notNull(),
  /** For an answer: its question. */
  replyTo: uuid('reply_to'),
  body: sealed<MessageBody>('body').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});

/** The uploaded file itself is never stored. */
export type ReviewBody = Omit<StoredReview, 'id' | 'timestamp'> & {
  language: Language;
  /** Keyed, so it tells the same file again and nothing else. */
  fileDigest: string;
  /** How many more times this file may be reviewed as another kind of document, free of charge. */
  corrections: number;
};

/** A document review is kept as a message of its conversation. */
export const reviews = pgTable('reviews', {
  tenantId: tenantId(),
  /** Also the id of its message. */
  id: uuid('id').notNull(),
  body: sealed<ReviewBody>('body').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});
export type ReviewRow = typeof reviews.$inferSelect;
