import type Stripe from 'stripe';
import type { CheckoutRequest, Purchase } from '../../contract/commerce/billing.js';
import { ADD_ONS, PLANS } from '../../contract/commerce/plans.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import { publicLink } from '../platform/mail/public-link.js';
import type { Store } from '../platform/store.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { findCustomer } from './read-billing.js';
import { readPurchases } from './read-purchases.js';
import { billingCustomers } from './tables.js';
import { requirePayments, withStripe } from './with-stripe.js';

const PRODUCTS: Record<Purchase, { name: string; dollars: number }> = {
  pro: { name: 'Clauseway Pro', dollars: PLANS.pro.annualPrice },
  questions: { name: `Clauseway: ${ADD_ONS.questions.amount} questions`, dollars: ADD_ONS.questions.price },
  reviews: { name: `Clauseway: ${ADD_ONS.reviews.amount} document reviews`, dollars: ADD_ONS.reviews.price },
};

const alreadyPro = () => new ApiError('conflict', 'alreadyPro');

function checkBuyer({ actor, tenantId, plan }: Scope, purchase: Purchase): void {
  if (actor.kind === 'visitor') throw new ApiError('unauthenticated', 'signInRequired');
  if (actor.id !== tenantId) throw new ApiError('conflict', 'proIsPersonal');
  if (purchase === 'pro' && plan !== 'free') throw alreadyPro();
  if (purchase !== 'pro' && plan !== 'pro') throw new ApiError('conflict', 'addOnsNeedPro');
}

/** Checkout asks for the address itself, so Stripe learns nothing of the account from us but its id. */
async function customerFor(store: Store, scope: Scope, stripe: Stripe): Promise<string> {
  const known = await findCustomer(store, scope);
  if (known) return known.customerId;
  const { tenantId } = scope;
  const { id } = await stripe.customers.create({ metadata: { tenantId } });
  return changeTenant(store, scope, async (tx) => {
    const [rival] = await tx.db.select().from(billingCustomers);
    if (rival) return rival.customerId;
    await tx.db.insert(billingCustomers).values({ tenantId, customerId: id });
    tx.audit('customer.created', id);
    return id;
  });
}

async function findDiscount(stripe: Stripe, code: string): Promise<string> {
  const [found] = (await stripe.promotionCodes.list({ code, active: true, limit: 1 })).data;
  if (!found) throw new ApiError('invalid_request', 'unknownDiscount');
  return found.id;
}

/** Neither a payment whose event is still on its way nor a checkout left open in another tab may become a second. */
async function preventSecondSubscription(stripe: Stripe, customer: string): Promise<void> {
  const open = await stripe.checkout.sessions.list({ customer, status: 'open', limit: 100 });
  for (const { id, mode } of open.data) if (mode === 'subscription') await stripe.checkout.sessions.expire(id);
  const { subscription, awaited, unpaid } = await readPurchases(stripe, customer);
  if (subscription) throw alreadyPro();
  if (awaited.length > 0) throw new ApiError('conflict', 'paymentPending');
  // Left running, it would be charged again in a year, beside the new one.
  for (const { id } of unpaid) await stripe.subscriptions.cancel(id);
}

/** Gives the address of a Stripe Checkout page. It grants nothing: only `syncCustomer` does. */
export function startCheckout(store: Store, scope: Scope, request: CheckoutRequest, port?: number): Promise<string> {
  const { plan: purchase, discountCode } = request;
  requirePayments(store.settings);
  checkBuyer(scope, purchase);
  return withStripe(store, async (stripe) => {
    const discount = discountCode && (await findDiscount(stripe, discountCode));
    const customer = await customerFor(store, scope, stripe);
    const isPro = purchase === 'pro';
    if (isPro) await preventSecondSubscription(stripe, customer);
    const { name, dollars } = PRODUCTS[purchase];
    const price = { currency: 'usd', unit_amount: dollars * 100, product_data: { name } };
    const { url } = await stripe.checkout.sessions.create({
      mode: isPro ? 'subscription' : 'payment',
      customer,
      client_reference_id: scope.tenantId,
      metadata: { purchase },
      line_items: [{ quantity: 1, price_data: isPro ? { ...price, recurring: { interval: 'year' } } : price }],
      subscription_data: isPro ? { metadata: { purchase } } : undefined,
      discounts: discount ? [{ promotion_code: discount }] : undefined,
      // On by default for some accounts, which then refuse a product that has no tax code.
      managed_payments: { enabled: false },
      success_url: publicLink(store.settings, '/billing?checkout={CHECKOUT_SESSION_ID}', port),
      cancel_url: publicLink(store.settings, '/pricing', port),
    });
    if (!url) throw new ApiError('payment_provider', 'noCheckoutUrl');
    return url;
  });
}
