import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import {
  billingSchema,
  checkoutOutcomeSchema,
  checkoutRequestSchema,
  paymentPageSchema,
} from '../../contract/commerce/billing.js';
import { isCustomer } from '../accounts/hooks.js';
import { authorizeSystem } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { publicLink } from '../platform/mail/public-link.js';
import { confirmCheckout } from './confirm-checkout.js';
import { findCustomer, readBilling } from './read-billing.js';
import { receiveWebhook } from './receive-webhook.js';
import { startCheckout } from './start-checkout.js';
import { syncEveryCustomer } from './sync-customer.js';
import { withStripe } from './with-stripe.js';

const PER_MINUTE = { attempts: 20, seconds: 60 };

export const billingFeature = {
  listeners: [
    isCustomer.listen(async ({ store, tenantId }) =>
      Boolean(await findCustomer(store, await authorizeSystem(store, 'billing', tenantId))),
    ),
  ],
  jobs: [{ name: 'sync-billing', schedule: '47 4 * * *', run: syncEveryCustomer }],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/billing',
      summary: "The caller's plan, subscription and add-on credits",
      access: 'plan.readBilling',
      reply: billingSchema,
      handle: ({ platform, scope }) => readBilling(platform, scope),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/create-checkout-session',
      summary: 'Start paying for Pro or an add-on',
      access: 'plan.buy',
      rateLimit: PER_MINUTE,
      body: checkoutRequestSchema,
      reply: paymentPageSchema,
      handle: async ({ platform, scope, body, request }) => ({
        url: await startCheckout(platform, scope, body, request.socket.localPort),
      }),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/billing/confirm',
      summary: "Ask Stripe for the caller's purchases, and say how one checkout ended",
      access: 'plan.buy',
      rateLimit: PER_MINUTE,
      body: z.object({ sessionId: z.string().max(200) }),
      reply: checkoutOutcomeSchema,
      handle: ({ platform, scope, body }) => confirmCheckout(platform, scope, body.sessionId),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/billing/portal',
      summary: "Open the payment provider's customer portal",
      access: 'plan.manageBilling',
      rateLimit: PER_MINUTE,
      reply: paymentPageSchema,
      async handle({ platform, scope, request }) {
        const customer = await findCustomer(platform, scope);
        if (!customer) throw new ApiError('conflict', 'noPaymentYet');
        const return_url = publicLink(platform.settings, '/billing', request.socket.localPort);
        return withStripe(platform, ({ billingPortal }) =>
          billingPortal.sessions.create({ customer: customer.customerId, return_url }),
        );
      },
    }),
  ],
} satisfies Feature;

/** Apart from the other routes, because a signature covers the body's exact bytes. */
export const billingWebhookFeature = {
  async setUp(_platform, app) {
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  },
  routes: [
    defineRoute({
      method: 'POST',
      url: '/api/stripe/webhook',
      summary: 'Receive a signed event from Stripe',
      description: 'The body is the event as Stripe sent it, and the header `Stripe-Signature` must match its bytes.',
      access: 'open',
      allowCrossSite: true,
      bodyLimit: 1024 * 1024,
      reply: successSchema,
      async handle({ platform, request }) {
        await receiveWebhook(platform, request.body, request.headers['stripe-signature']);
        return { success: true as const };
      },
    }),
  ],
} satisfies Feature;
