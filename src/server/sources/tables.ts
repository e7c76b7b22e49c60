import { integer, pgTable, real, text, uuid } from 'drizzle-orm/pg-core';
import { type OwnSource, SOURCE_STATUSES } from '../../contract/compliance/standards.js';
import type { ImportedSource } from '../../engine/knowledge/import/imported-source.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export const ownSources = pgTable('own_sources', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  head: sealed<Pick<OwnSource, 'name' | 'format' | 'clauseCount'>>('head').notNull(),
  body: sealed<ImportedSource>('body').notNull(),
  vectors: sealed<Uint8Array>('vectors').notNull(),
  status: text('status', { enum: SOURCE_STATUSES }).notNull().default('ready'),
  progress: real('progress').notNull().default(1),
  /** How many of `ownVectorBatches` are in `vectors`. */
  encodedBatches: integer('encoded_batches').notNull().default(0),
  /** Turns of the import, in a row, that failed or have not ended. */
  faults: integer('faults').notNull().default(0),
  createdAt: instant('created_at').notNull().defaultNow(),
});
