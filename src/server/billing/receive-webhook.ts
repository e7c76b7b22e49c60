import { z } from 'zod';
import { ApiError } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { syncCustomer } from './sync-customer.js';
import { withStripe } from './with-stripe.js';

const aboutCustomer = z.object({ data: z.object({ object: z.object({ customer: z.string() }) }) });

/** An event only says whom to look at: what it claims may be stale, repeated or out of order. */
export async function receiveWebhook(store: Store, payload: unknown, signature: unknown): Promise<void> {
  const event = await withStripe(store, async ({ webhooks }) => {
    try {
      return webhooks.constructEvent(payload as Buffer, String(signature), store.settings.STRIPE_WEBHOOK_SECRET ?? '');
    } catch {
      throw new ApiError('invalid_request', 'badEventSignature');
    }
  });
  const customer = aboutCustomer.safeParse(event).data?.data.object.customer;
  if (customer) await syncCustomer(store, customer);
}
