import { eq, sql } from 'drizzle-orm';
import { ADD_ONS } from '../../contract/commerce/plans.js';
import { authorizeSystem } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { addCredits } from '../usage/add-on-credits.js';
import { type Purchases, readPurchases } from './read-purchases.js';
import { addOnPurchases, billingCustomers } from './tables.js';
import { takesPayments, withStripe } from './with-stripe.js';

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
  const cancelling = Boolean(subscription?.cancel_at_period_end || subscription?.cancel_at);
  await tx.db.update(billingCustomers).set({
    status,
    periodEndsAt: endsAt ? new Date(endsAt * 1000) : null,
    cancelling,
    readApplied: reading,
  });
  // Only a subscription's start or end moves the plan, so one that an administrator granted is left alone.
  const plan = Boolean(status) === Boolean(before.status) ? tx.tenant.plan : status ? 'pro' : 'free';
  if (plan !== tx.tenant.plan) await tx.db.update(tenants).set({ plan });
  const changes = changesBetween({ ...before, plan: tx.tenant.plan }, { status, cancelling, plan });
  if (Object.keys(changes).length > 0) tx.audit('subscription.changed', before.customerId, changes);
}

/** Makes our records of a customer equal to Stripe's. It may run any number of times, and at once. */
export async function syncCustomer(store: Store, customerId: string): Promise<Purchases | undefined> {
  const [customer] = await acrossTenants(store, 'billing', (db) =>
    db
      .update(billingCustomers)
      .set({ readsStarted: sql`${billingCustomers.readsStarted} + 1` })
      .where(eq(billingCustomers.customerId, customerId))
      .returning(),
  );
  if (!customer) return undefined;
  const purchases = await withStripe(store, (stripe) => readPurchases(stripe, customerId));
  await changeTenant(store, await authorizeSystem(store, 'billing', customer.tenantId), async (tx) => {
    tx.skipAudit();
    await grantAddOns(tx, purchases.addOns);
    await storeSubscription(tx, purchases, customer.readsStarted);
  });
  return purchases;
}

/** Stripe gives up on an event after three days, so nothing may depend on one arriving. */
export async function syncEveryCustomer(store: Store): Promise<void> {
  if (!takesPayments(store.settings)) return;
  await forEachTenant(
    store,
    'billing',
    (db) => db.select().from(billingCustomers),
    (_scope, { customerId }) => syncCustomer(store, customerId),
  );
}
