import { z } from 'zod';
import { PLAN_IDS } from './plans.js';

const PURCHASES = ['pro', 'questions', 'reviews'] as const;
export type Purchase = (typeof PURCHASES)[number];

/** POST /api/create-checkout-session. `userId` is accepted and ignored. */
export const checkoutRequestSchema = z.object({
  /** The Pro plan, or one of its two add-ons. */
  plan: z.enum(PURCHASES),
  discountCode: z.string().trim().max(100).nullish(),
});
export type CheckoutRequest = z.infer<typeof checkoutRequestSchema>;

/** A page of the payment provider's. */
export const paymentPageSchema = z.object({ url: z.string() });

/** POST /api/billing/confirm. `none`: the caller has completed no such checkout. */
export const checkoutOutcomeSchema = z.object({ payment: z.enum(['paid', 'awaited', 'failed', 'none']) });
export type CheckoutOutcome = z.infer<typeof checkoutOutcomeSchema>;

/** GET /api/billing. */
export const billingSchema = z.object({
  /** Whether this installation takes payments. */
  configured: z.boolean(),
  contactUrl: z.string().optional(),
  payer: z.enum(['visitor', 'person', 'organization']),
  plan: z.enum(PLAN_IDS),
  /** Whether the billing portal can be opened. */
  hasCustomer: z.boolean(),
  subscription: z
    .object({ state: z.enum(['renews', 'ends', 'overdue']), periodEndsAt: z.string().optional() })
    .optional(),
  addOns: z.object({ questions: z.number(), reviews: z.number() }),
});
export type Billing = z.infer<typeof billingSchema>;
