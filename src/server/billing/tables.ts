import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, tenantId } from '../platform/db/columns.js';

export const billingCustomers = pgTable('billing_customers', {
  tenantId: tenantId(),
  customerId: text('customer_id').notNull(),
  /** Stripe's status of the subscription that gives Pro; null while none does. */
  status: text('status'),
  periodEndsAt: instant('period_ends_at'),
  cancelling: boolean('cancelling').notNull().default(false),
  /** Readings of Stripe are numbered as they start, so that a slow one cannot overwrite a newer one. */
  readsStarted: integer('reads_started').notNull().default(0),
  readApplied: integer('read_applied').notNull().default(0),
});
export type BillingCustomer = typeof billingCustomers.$inferSelect;

/** The Checkout Sessions whose credits have been granted. */
export const addOnPurchases = pgTable('add_on_purchases', {
  tenantId: tenantId(),
  sessionId: text('session_id').notNull(),
});
