import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { syncEveryCustomer } from '../../../src/server/billing/sync-customer.js';
import { authorizeSystem } from '../../../src/server/platform/access/authorize.js';
import { currentMonth } from '../../../src/server/usage/allowances-of.js';
import { spendAllowance } from '../../../src/server/usage/spend-allowance.js';
import { PERIOD_END, startLoopbackStripe } from '../../support/loopback/stripe.js';
import { useTestServer } from '../../support/test-server.js';

const stripe = await startLoopbackStripe();
const server = useTestServer({ env: stripe.env });
afterAll(stripe.close);

const PASSWORD = 'lantern orchard quietly';
const checkout = (buyer, plan, more = {}) => buyer.post('/api/create-checkout-session', { plan, ...more });
const event = (type, object, signing = {}) => stripe.event(server.url, type, object, signing);
const billing = async (buyer) => (await buyer.get('/api/billing')).body;

const confirm = async (buyer, sessionId) => (await buyer.post('/api/billing/confirm', { sessionId })).body;

async function signUp() {
  const buyer = server.client();
  const email = `${randomUUID()}@example.com`;
  await buyer.post('/api/auth/signup', { email, name: 'Buyer', password: PASSWORD });
  return Object.assign(buyer, { email, id: (await buyer.get('/api/auth/me')).body.id });
}

async function subscribe() {
  const buyer = await signUp();
  const { session, subscription } = stripe.pay((await checkout(buyer, 'pro')).body.url);
  const completed = event('checkout.session.completed', session);
  await completed();
  const change = (fields, type = 'customer.subscription.updated') => event(type, Object.assign(subscription, fields))();
  return { buyer, subscription, completed, change };
}

test('checkout charges the price in the plan table, and only a verified event grants Pro', async () => {
  expect((await checkout(server.client(), 'pro')).status).toBe(401);
  const buyer = await signUp();
  expect((await checkout(buyer, 'questions')).body.error).toBe('Add-ons need the Pro plan.');
  expect((await checkout(buyer, 'pro', { discountCode: 'nope' })).body.error).toContain('discount code');
  const abandoned = (await checkout(buyer, 'pro')).body.url;
  const { url } = (await checkout(buyer, 'pro', { discountCode: ' welcome ', userId: 'other' })).body;
  expect(stripe.sessionAt(abandoned).status).toBe('expired');
  expect(stripe.sessionAt(url).sent).toMatchObject({
    client_reference_id: buyer.id,
    'line_items[0][price_data][unit_amount]': '30000',
    'line_items[0][price_data][recurring][interval]': 'year',
    'discounts[0][promotion_code]': 'promo_1',
    success_url: `${server.url}/billing?checkout={CHECKOUT_SESSION_ID}`,
  });

  const { session } = stripe.pay(url);
  expect((await checkout(buyer, 'pro')).status).toBe(409);
  expect(await event('checkout.session.completed', session, { secret: 'whsec_other' })()).toBe(400);
  expect(await event('checkout.session.completed', session, { timestamp: 1_000_000 })()).toBe(400);
  expect((await buyer.post('/api/stripe/webhook', { data: { object: session } })).status).toBe(400);
  stripe.down = true;
  expect(await event('checkout.session.completed', session)()).toBe(502);
  stripe.down = false;
  expect(server.logs.join()).toContain('Stripe is down.');
  expect(await event('invoice.paid', { customer: 'cus_unknown' })()).toBe(200);
  expect((await billing(buyer)).plan).toBe('free');

  expect(await event('checkout.session.completed', session)()).toBe(200);
  const subscription = { state: 'renews', periodEndsAt: new Date(PERIOD_END * 1000).toISOString() };
  expect(await billing(buyer)).toMatchObject({ plan: 'pro', subscription });
  expect((await buyer.usage()).questionsLimit).toBe(150);
  expect((await buyer.post('/api/billing/portal')).body).toEqual({ url: `${stripe.url}/portal/${session.customer}` });
});

test('a failed payment keeps Pro while it is retried, and a late event does not undo a cancellation', async () => {
  const { buyer, completed, change } = await subscribe();
  await change({ status: 'past_due' }, 'invoice.payment_failed');
  expect(await billing(buyer)).toMatchObject({ plan: 'pro', subscription: { state: 'overdue' } });
  await change({ status: 'unpaid' });
  expect((await billing(buyer)).plan).toBe('free');
  await change({ status: 'active', cancel_at_period_end: true });
  expect(await billing(buyer)).toMatchObject({ plan: 'pro', subscription: { state: 'ends' } });
  await change({ status: 'canceled' }, 'customer.subscription.deleted');
  await completed();
  expect((await billing(buyer)).plan).toBe('free');

  await server.sql("UPDATE tenants SET plan = 'pro' WHERE id = $1", [buyer.id]);
  await completed();
  expect((await billing(buyer)).plan, 'a granted plan stays').toBe('pro');
});

test('a bank debit gives Pro when it arrives, and one that fails gives none and is not charged again', async () => {
  const buyer = await signUp();
  const { session, subscription } = stripe.pay((await checkout(buyer, 'pro')).body.url, 'unpaid');
  const state = async () => [(await confirm(buyer, session.id)).payment, (await billing(buyer)).plan];
  expect(await state()).toEqual(['awaited', 'free']);
  expect((await checkout(buyer, 'pro')).body.error).toContain('still on its way');
  subscription.latest_invoice.status = 'void';
  expect(await state()).toEqual(['failed', 'free']);

  const second = stripe.pay((await checkout(buyer, 'pro')).body.url).subscription;
  expect(subscription.status).toBe('canceled');
  for (const [status, plan] of [
    ['open', 'pro'],
    ['void', 'free'],
  ]) {
    Object.assign(second.latest_invoice, { billing_reason: 'subscription_cycle', status });
    await event('customer.subscription.updated', second)();
    expect((await billing(buyer)).plan, `a renewal whose invoice is ${status}`).toBe(plan);
  }
});

test("with no webhook, the return from Checkout and the daily job follow Stripe; nobody else's return is confirmed", async () => {
  const buyer = await signUp();
  const { session, subscription } = stripe.pay((await checkout(buyer, 'pro')).body.url);
  expect(await confirm(server.client(), session.id)).toEqual({ payment: 'none' });
  expect(await confirm(buyer, session.id)).toEqual({ payment: 'paid' });
  expect(await confirm(buyer, 'success')).toEqual({ payment: 'none' });
  expect((await billing(buyer)).plan).toBe('pro');
  subscription.status = 'canceled';
  await syncEveryCustomer(server.platform);
  expect((await billing(buyer)).plan).toBe('free');
});

test('a slow reading of Stripe does not overwrite a newer one', async () => {
  const { buyer, completed, change } = await subscribe();
  stripe.beforeReply = async () => {
    stripe.beforeReply = undefined;
    await change({ status: 'canceled' }, 'customer.subscription.deleted');
  };
  expect(await completed()).toBe(200);
  expect((await billing(buyer)).plan).toBe('free');
});

test('an add-on is granted once when paid, spent after the allowance, and refunded on failure', async () => {
  const { buyer } = await subscribe();
  const { session } = stripe.pay((await checkout(buyer, 'reviews')).body.url, 'unpaid');
  expect(session.sent).toMatchObject({ mode: 'payment', 'line_items[0][price_data][unit_amount]': '2000' });
  const completed = event('checkout.session.completed', session);
  await completed();
  expect((await billing(buyer)).addOns.reviews).toBe(0);
  const paid = event('checkout.session.async_payment_succeeded', Object.assign(session, { payment_status: 'paid' }));
  stripe.pay((await checkout(buyer, 'questions')).body.url);
  await Promise.all([paid(), paid(), completed()]);
  expect((await billing(buyer)).addOns).toEqual({ questions: 100, reviews: 10 });

  await server.sql("INSERT INTO allowance_counts VALUES ($1, $2, 'review', 14)", [buyer.id, currentMonth()]);
  const scope = await authorizeSystem(server.platform, 'allowances', buyer.id);
  const note = async (tx) => tx.audit('review.tried', null);
  const spend = (work = async () => {}) =>
    spendAllowance(server.platform, scope, 'review', { receive: note, work, deliver: note });
  await spend();
  await expect(spend(() => Promise.reject(new Error('Failed')))).rejects.toThrow('Failed');
  expect(await buyer.usage()).toMatchObject({ documentReviewsUsed: 15, documentReviewsRemaining: 10 });
  const outcomes = await Promise.allSettled(Array.from({ length: 13 }, () => spend()));
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(10);
  await paid();
  expect((await billing(buyer)).addOns).toEqual({ questions: 100, reviews: 0 });
});

test('erasing an account cancels its subscription', async () => {
  const { buyer, subscription } = await subscribe();
  expect((await buyer.post('/api/data/erase', { email: buyer.email })).status).toBe(200);
  expect(subscription.status).toBe('canceled');
});
