import { z } from 'zod';
import { PLAN_IDS } from './plans.js';

/**
 * GET /api/usage/anonymous. A limit, and what remains of it, is `UNLIMITED` (-1) where there is no cap.
 * What remains includes add-on credits.
 */
export const usageSchema = z.object({
  plan: z.enum(PLAN_IDS),
  questionsUsed: z.number(),
  questionsLimit: z.number(),
  questionsRemaining: z.number(),
  documentReviewsUsed: z.number(),
  documentReviewsLimit: z.number(),
  documentReviewsRemaining: z.number(),
  /** Set in demo mode. */
  demoLinkId: z.string().optional(),
});
export type Usage = z.infer<typeof usageSchema>;
