import { eq, sql } from 'drizzle-orm';
import { ADD_ONS } from '../../contract/plans.js';
import { authorizeSystem } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { addCredits } from '../usage/add-on-credits.js';
import { type Purchases, readPurchases } from './read-purchases.js';
import { addOnPurchases, billingCustomers } from './tables.js';
import { withStripe } from './with-stripe.js';

async function grantAddOns(tx: TenantWriter, addOns: Purchases['addOns']): Promise<void> {
  for (const { sessionId, addOn } of addOns) {
    const purchase = { tenantId: tx.scope.tenantId, sessionId };
    const [isNew] = await tx.db.insert(addOnPurchases).values(purchase).onConflictDoNothing().returning();
    if (!isNew) continue;
    const { amount } = ADD_ONS[addOn];
    await addCredits(tx, addOn === 'questions' ? 'question' : 'review', amount);
    tx.audit('add-on.bought', sessionId, { addOn, amount });
  }
}

async function storeSubscription(tx: TenantWriter, { subscription }: Purchases, reading: number): Promise<void> {
  const [before] = await tx.db.select().from(billingCustomers);
  if (!before || before.readApplied > reading) return;
  const endsAt = subscription?.cancel_at ?? subscription?.items.data[0]?.current_period_end;
  const status = subscription?.status ?? null;
  await tx.db.update(billingCustomers).set({
    status,
    periodEndsAt: endsAt ? new Date(endsAt * 1000) : null,
    cancelling: Boolean(subscription?.cancel_at_period_end || subscription?.cancel_at),
    readApplied: reading,
  });
  if (status !== before.status) tx.audit('subscription.changed', before.customerId, { status, before: before.status });
  // Only a subscription's start or end moves the plan, so one that an administrator granted is left alone.
  if (Boolean(status) !== Boolean(before.status)) await tx.db.update(tenants).set({ plan: status ? 'pro' : 'free' });
}

/** Makes our records of a customer equal to Stripe's. It may run any number of times, and at once. */
export async function syncCustomer(store: Store, customerId: string): Promise<void> {
  const [customer] = await acrossTenants(store, 'billing', (db) =>
    db
      .update(billingCustomers)
      .set({ readsStarted: sql`${billingCustomers.readsStarted} + 1` })
      .where(eq(billingCustomers.customerId, customerId))
      .returning(),
  );
  if (!customer) return;
  const purchases = await withStripe(store, (stripe) => readPurchases(stripe, customerId));
  await changeTenant(store, await authorizeSystem(store, 'billing', customer.tenantId), async (tx) => {
    tx.skipAudit();
    await grantAddOns(tx, purchases.addOns);
    await storeSubscription(tx, purchases, customer.readsStarted);
  });
}
