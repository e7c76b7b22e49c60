import type { Billing } from '../../contract/commerce/billing.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { readCredits } from '../usage/add-on-credits.js';
import { type BillingCustomer, billingCustomers } from './tables.js';
import { takesPayments } from './with-stripe.js';

export async function findCustomer(store: Store, scope: Scope): Promise<BillingCustomer | undefined> {
  const [customer] = await readTenant(store, scope, async ({ db }) => db.select().from(billingCustomers));
  return customer;
}

function presentSubscription({ status, cancelling, periodEndsAt }: BillingCustomer): Billing['subscription'] {
  if (!status) return undefined;
  const state = status === 'past_due' ? 'overdue' : cancelling ? 'ends' : 'renews';
  return { state, periodEndsAt: periodEndsAt?.toISOString() };
}

export async function readBilling(store: Store, scope: Scope): Promise<Billing> {
  const customer = await findCustomer(store, scope);
  const credits = await readTenant(store, scope, readCredits);
  const configured = takesPayments(store.settings);
  return {
    configured,
    contactUrl: store.settings.CONTACT_URL,
    payer: scope.actor.kind === 'visitor' ? 'visitor' : scope.actor.id === scope.tenantId ? 'person' : 'organization',
    plan: scope.plan,
    hasCustomer: configured && customer !== undefined,
    subscription: customer && presentSubscription(customer),
    addOns: { questions: credits.question, reviews: credits.review },
  };
}
