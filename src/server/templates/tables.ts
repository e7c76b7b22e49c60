import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { sealed, tenantId } from '../platform/db/columns.js';

/** One row for each organisation, with its id. */
export const templateAnswers = pgTable('template_answers', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  body: sealed<Record<string, string>>('body').notNull(),
});
