import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';

const WEBHOOK_SECRET = 'whsec_example';
export const PERIOD_END = 1_900_000_000;

/** Speaks as much of Stripe's API as we use. A test plays the customer, and decides when each event arrives. */
export async function startLoopbackStripe() {
  let ids = 0;
  const idFor = (prefix) => `${prefix}_${++ids}`;
  const sessions = [];
  const subscriptions = [];
  const list = (data) => ({ object: 'list', has_more: false, data });
  const byId = (rows, id) => rows.find((row) => row.id === id);

  const handlers = {
    'POST customers': () => ({ id: idFor('cus') }),
    'GET promotion_codes': ({ code }) => list(code.toUpperCase() === 'WELCOME' ? [{ id: 'promo_1' }] : []),
    'POST checkout/sessions'(sent) {
      if (stripe.managesPayments && sent['managed_payments[enabled]'] !== 'false') {
        return { error: { type: 'invalid_request_error', message: 'The product has no tax code.' } };
      }
      const id = idFor('cs');
      const { customer, mode } = sent;
      const metadata = { purchase: sent['metadata[purchase]'] };
      const url = `${stripe.url}/pay/${id}`;
      sessions.push({ id, url, customer, mode, metadata, status: 'open', payment_status: 'unpaid', sent });
      return sessions.at(-1);
    },
    'GET checkout/sessions': ({ customer, status }) =>
      list(sessions.filter((row) => row.customer === customer && row.status === status)),
    'POST checkout/sessions/ID/expire': (_, id) => Object.assign(byId(sessions, id), { status: 'expired' }),
    'GET subscriptions': ({ customer, 'expand[0]': expand }) =>
      list(
        subscriptions
          .filter((row) => row.customer === customer && row.status !== 'canceled')
          .map((row) => (expand === 'data.latest_invoice' ? row : { ...row, latest_invoice: row.latest_invoice.id })),
      ),
    'DELETE subscriptions/ID': (_, id) => Object.assign(byId(subscriptions, id), { status: 'canceled' }),
    'POST billing_portal/sessions': ({ customer }) => ({ id: idFor('bps'), url: `${stripe.url}/portal/${customer}` }),
  };

  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, stripe.url);
    if (!pathname.startsWith('/v1/')) return response.setHeader('content-type', 'text/html').end('<h1>Payments</h1>');
    const [id] = pathname.match(/[a-z]+_\d+/) ?? [];
    const name = `${request.method} ${pathname.slice(4).replace(/[a-z]+_\d+/, 'ID')}`;
    const fields = Object.fromEntries(new URLSearchParams(search || (await text(request))));
    const fails = stripe.down || !handlers[name];
    const reply = fails ? { error: { type: 'api_error', message: 'Stripe is down.' } } : handlers[name](fields, id);
    const body = JSON.stringify(reply);
    await stripe.beforeReply?.(name);
    response.writeHead(fails ? 500 : reply.error ? 400 : 200, {
      'content-type': 'application/json',
      'stripe-should-retry': 'false',
    });
    return response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;

  const stripe = {
    url,
    env: { STRIPE_SECRET_KEY: 'sk_test_example', STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET, STRIPE_BASE_URL: url },
    down: false,
    /** As on an account that has Managed Payments on by default. */
    managesPayments: true,
    /** Delays a reply whose content is already decided. */
    beforeReply: undefined,
    sessionAt: (pageUrl) => sessions.find((row) => row.url === pageUrl),
    /** Completes the checkout at this address. */
    pay(pageUrl, paymentStatus = 'paid') {
      const session = Object.assign(stripe.sessionAt(pageUrl), { status: 'complete', payment_status: paymentStatus });
      if (session.mode !== 'subscription') return { session };
      subscriptions.push({
        id: idFor('sub'),
        customer: session.customer,
        // A delayed payment leaves the subscription active; only its invoice is open.
        status: 'active',
        latest_invoice: {
          id: idFor('in'),
          billing_reason: 'subscription_create',
          status: paymentStatus === 'paid' ? 'paid' : 'open',
        },
        metadata: { purchase: session.sent['subscription_data[metadata][purchase]'] },
        items: list([{ current_period_end: PERIOD_END }]),
      });
      session.subscription = subscriptions.at(-1).id;
      return { session, subscription: subscriptions.at(-1) };
    },
    /** An event with the object as it is now. Call the result to deliver it, as late and as often as you like. */
    event(serverUrl, type, object, signing = {}) {
      const payload = JSON.stringify({ id: idFor('evt'), object: 'event', type, data: { object } }, null, 2);
      return async () => {
        const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET, ...signing });
        const headers = { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': signature };
        return (await fetch(`${serverUrl}/api/stripe/webhook`, { method: 'POST', headers, body: payload })).status;
      };
    },
    close() {
      server.close().closeAllConnections();
    },
  };
  return stripe;
}
