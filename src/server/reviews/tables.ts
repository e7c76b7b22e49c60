import { pgTable, uuid } from 'drizzle-orm/pg-core';
import type { Language } from '../../contract/languages.js';
import type { StoredReview } from '../../contract/reviews.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

/** The uploaded file itself is never stored. */
export type ReviewBody = Omit<StoredReview, 'id' | 'timestamp'> & {
  language: Language;
  /** Keyed, so it tells the same file again and nothing else. */
  fileDigest: string;
  /** How many more times this file may be reviewed as another kind of document, free of charge. */
  corrections: number;
};

export const reviews = pgTable('reviews', {
  tenantId: tenantId(),
  /** Also the id of its message. */
  id: uuid('id').notNull(),
  body: sealed<ReviewBody>('body').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});
export type ReviewRow = typeof reviews.$inferSelect;
