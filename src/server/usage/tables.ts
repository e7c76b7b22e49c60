import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, tenantId } from '../platform/db/columns.js';

const KINDS = ['question', 'review'] as const;
export type AllowanceKind = (typeof KINDS)[number];

export const allowanceCounts = pgTable('allowance_counts', {
  /** A tenant's id, or `address:` and a keyed digest. */
  holder: text('holder').notNull(),
  /** In UTC, such as 2026-01; see `periodOf`. */
  month: text('month').notNull(),
  kind: text('kind', { enum: KINDS }).notNull(),
  /** Includes what is reserved. */
  used: integer('used').notNull(),
});

/** A credit that is counted while its work is under way. */
export const allowanceReservations = pgTable('allowance_reservations', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  kind: text('kind', { enum: KINDS }).notNull(),
  month: text('month').notNull(),
  /** Empty for an add-on credit. */
  holders: text('holders').array().notNull(),
  expiresAt: instant('expires_at').notNull(),
});
export type Reservation = Omit<typeof allowanceReservations.$inferSelect, 'expiresAt'>;

/** Bought credits, which are spent after the month's allowance and never expire. */
export const addOnCredits = pgTable('add_on_credits', {
  tenantId: tenantId(),
  kind: text('kind', { enum: KINDS }).notNull(),
  remaining: integer('remaining').notNull(),
});
