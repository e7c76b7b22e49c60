import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { ANALYTICS_EVENTS } from '../../contract/commerce/analytics.js';
import { PROSPECT_EVENTS } from '../../contract/commerce/prospects.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

/** A link belongs to the organisation of the super_admin who made it. */
export const demoLinks = pgTable('demo_links', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  label: sealed<string>('label').notNull(),
  expiresAt: instant('expires_at').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});
export type DemoLinkRow = typeof demoLinks.$inferSelect;

export const prospectEvents = pgTable('prospect_events', {
  tenantId: tenantId(),
  linkId: uuid('link_id').notNull(),
  /** A keyed digest, different for each link. */
  prospect: text('prospect').notNull(),
  type: text('type', { enum: PROSPECT_EVENTS }).notNull(),
  count: integer('count').notNull(),
});

export const analyticsCounts = pgTable('analytics_counts', {
  /** In UTC, such as 2026-01-31. */
  day: text('day').notNull(),
  name: text('name', { enum: ANALYTICS_EVENTS }).notNull(),
  count: integer('count').notNull(),
});
