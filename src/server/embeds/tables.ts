import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Embed } from '../../contract/commerce/embeds.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export const embeds = pgTable('embeds', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  wording: sealed<Pick<Embed, 'name' | 'greeting'>>('wording').notNull(),
  /** Not sealed: they are sent in a header to anyone who asks. */
  origins: text('origins').array().notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});
