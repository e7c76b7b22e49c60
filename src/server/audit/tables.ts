import { bigint, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, tenantId } from '../platform/db/columns.js';

export const auditCheckpoints = pgTable('audit_checkpoints', {
  tenantId: tenantId(),
  sequence: bigint('sequence', { mode: 'number' }).notNull(),
  hash: text('hash').notNull(),
  signedAt: instant('signed_at').notNull(),
  signature: text('signature').notNull(),
});
export type Checkpoint = typeof auditCheckpoints.$inferSelect;
