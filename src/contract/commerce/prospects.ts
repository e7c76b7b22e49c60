import { z } from 'zod';
import { ANALYTICS_EVENTS } from './analytics.js';

export const PROSPECT_EVENTS = ['demo_mode_activated', 'question', 'demo_limit_reached', 'signup_interest'] as const;
export type ProspectEvent = (typeof PROSPECT_EVENTS)[number];

/** POST /api/prospect-events. `sessionId`, `agentDemoLinkId` and `eventData` are accepted and ignored. */
export const prospectEventSchema = z.object({ eventType: z.enum(PROSPECT_EVENTS) });

export const newDemoLinkSchema = z.object({
  label: z.string().trim().min(1, 'is empty').max(80),
  days: z.number().int().min(1).max(90),
});
export type NewDemoLink = z.infer<typeof newDemoLinkSchema>;

export const demoLinkSchema = z.object({
  id: z.string(),
  label: z.string(),
  path: z.string(),
  expiresAt: z.string(),
  expired: z.boolean(),
  /** How many prospects reached each step. */
  funnel: z.record(z.enum(PROSPECT_EVENTS), z.number()),
  questions: z.number(),
});
export type DemoLink = z.infer<typeof demoLinkSchema>;

export const analyticsEventSchema = z.object({ name: z.enum(ANALYTICS_EVENTS) });

/** GET /api/analytics-events: the counts of the last `ANALYTICS_DAYS` days. */
export const analyticsSchema = z.record(z.enum(ANALYTICS_EVENTS), z.number());
export type Analytics = z.infer<typeof analyticsSchema>;
