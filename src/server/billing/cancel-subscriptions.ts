import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { findCustomer } from './read-billing.js';
import { takesPayments, withStripe } from './with-stripe.js';

/** Call it before erasing a tenant, whose card would otherwise go on being charged. */
export async function cancelSubscriptions(store: Store, scope: Scope): Promise<void> {
  const customer = takesPayments(store.settings) && (await findCustomer(store, scope));
  if (!customer) return;
  await withStripe(store, async ({ subscriptions }) => {
    const { data } = await subscriptions.list({ customer: customer.customerId, limit: 100 });
    for (const { id, status } of data) if (status !== 'incomplete_expired') await subscriptions.cancel(id);
  });
}
