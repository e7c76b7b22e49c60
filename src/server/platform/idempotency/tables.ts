import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, tenantId } from '../db/columns.js';

export const idempotencyKeys = pgTable('idempotency_keys', {
  tenantId: tenantId(),
  /** A keyed digest of the caller and their key. */
  id: text('id').notNull(),
  requestDigest: text('request_digest').notNull(),
  /** The ids of what the request has made so far. It is not sealed, so it holds no text. */
  progress: jsonb('progress').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});
