import type Stripe from 'stripe';

/** `past_due` keeps Pro while Stripe retries the card; when it gives up, the status changes again. */
const GIVES_PRO = ['active', 'trialing', 'past_due'];

export interface Purchases {
  subscription: Stripe.Subscription | undefined;
  addOns: { sessionId: string; addOn: 'questions' | 'reviews' }[];
}

/** What Stripe says right now that a customer has paid for. */
export async function readPurchases(stripe: Stripe, customer: string): Promise<Purchases> {
  const subscriptions: Stripe.Subscription[] = [];
  for await (const found of stripe.subscriptions.list({ customer, limit: 100 })) {
    if (found.metadata.purchase === 'pro') subscriptions.push(found);
  }
  const addOns: Purchases['addOns'] = [];
  for await (const session of stripe.checkout.sessions.list({ customer, status: 'complete', limit: 100 })) {
    const addOn = session.metadata?.purchase;
    if (session.payment_status !== 'unpaid' && (addOn === 'questions' || addOn === 'reviews')) {
      addOns.push({ sessionId: session.id, addOn });
    }
  }
  const [subscription] = GIVES_PRO.flatMap((wanted) => subscriptions.filter(({ status }) => status === wanted));
  return { subscription, addOns };
}
