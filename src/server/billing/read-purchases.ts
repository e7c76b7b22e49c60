import type Stripe from 'stripe';

/** `past_due` keeps Pro while Stripe retries the card; when it gives up, the status changes again. */
const RUNNING = ['active', 'trialing', 'past_due'];

export interface Purchases {
  /** The one that gives Pro. */
  subscription: Stripe.Subscription | undefined;
  /** Running at Stripe, though the first payment, such as a bank debit, has not arrived yet. */
  awaited: Stripe.Subscription[];
  /** Running at Stripe, though the last payment has failed for good. */
  unpaid: Stripe.Subscription[];
  /** The Checkout Sessions that the customer has completed. */
  checkouts: Stripe.Checkout.Session[];
  addOns: { sessionId: string; addOn: 'questions' | 'reviews' }[];
}

/** With a delayed payment a subscription is `active` from the start and stays so after a failure. Its invoice tells. */
function paymentOf({ latest_invoice }: Stripe.Subscription): 'made' | 'awaited' | 'failed' {
  const invoice = latest_invoice as Stripe.Invoice | null;
  if (invoice?.status === 'void' || invoice?.status === 'uncollectible') return 'failed';
  return invoice?.billing_reason === 'subscription_create' && invoice.status !== 'paid' ? 'awaited' : 'made';
}

/** What Stripe says right now that a customer has paid for. */
export async function readPurchases(stripe: Stripe, customer: string): Promise<Purchases> {
  const subscriptions: Stripe.Subscription[] = [];
  for await (const found of stripe.subscriptions.list({ customer, limit: 100, expand: ['data.latest_invoice'] })) {
    if (found.metadata.purchase === 'pro') subscriptions.push(found);
  }
  const checkouts: Stripe.Checkout.Session[] = [];
  const addOns: Purchases['addOns'] = [];
  for await (const session of stripe.checkout.sessions.list({ customer, status: 'complete', limit: 100 })) {
    checkouts.push(session);
    const addOn = session.metadata?.purchase;
    if (session.payment_status !== 'unpaid' && (addOn === 'questions' || addOn === 'reviews')) {
      addOns.push({ sessionId: session.id, addOn });
    }
  }
  const running = RUNNING.flatMap((wanted) => subscriptions.filter(({ status }) => status === wanted));
  const whose = (payment: ReturnType<typeof paymentOf>) => running.filter((each) => paymentOf(each) === payment);
  return { subscription: whose('made')[0], awaited: whose('awaited'), unpaid: whose('failed'), checkouts, addOns };
}
