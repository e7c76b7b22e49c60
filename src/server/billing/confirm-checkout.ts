import type { CheckoutOutcome } from '../../contract/commerce/billing.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { findCustomer } from './read-billing.js';
import { syncCustomer } from './sync-customer.js';
import { takesPayments } from './with-stripe.js';

/** For a return from Checkout. The address only says which session to look for among the caller's own. */
export async function confirmCheckout(store: Store, scope: Scope, sessionId: string): Promise<CheckoutOutcome> {
  const customer = takesPayments(store.settings) ? await findCustomer(store, scope) : undefined;
  const purchases = customer && (await syncCustomer(store, customer.customerId));
  const session = purchases?.checkouts.find(({ id }) => id === sessionId);
  if (!purchases || !session) return { payment: 'none' };
  if (purchases.unpaid.some(({ id }) => id === session.subscription)) return { payment: 'failed' };
  return { payment: session.payment_status === 'unpaid' ? 'awaited' : 'paid' };
}
