import { date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { ManagementReview } from '../../contract/compliance/management-reviews.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export type MinutesBody = Pick<ManagementReview, 'facts' | 'gatheredAt' | 'since' | 'texts'>;

export const managementReviews = pgTable('management_reviews', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  heldOn: date('held_on').notNull(),
  body: sealed<MinutesBody>('body').notNull(),
  revision: integer('revision').notNull().default(1),
  createdBy: text('created_by').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
  changedBy: text('changed_by'),
});
