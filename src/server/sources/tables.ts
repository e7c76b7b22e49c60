import { pgTable, uuid } from 'drizzle-orm/pg-core';
import type { OwnSource } from '../../contract/standards.js';
import type { ImportedSource } from '../../engine/knowledge/import/imported-source.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export const ownSources = pgTable('own_sources', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  head: sealed<Omit<OwnSource, 'id' | 'createdAt'>>('head').notNull(),
  body: sealed<ImportedSource>('body').notNull(),
  vectors: sealed<Uint8Array>('vectors').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});
