import { z } from 'zod';
import { PRIORITIES } from '../chat/answer.js';
import { REVIEW_TIERS } from './human-review.js';

/** GET /api/enterprise/hitl/status: where one held answer stands. It never holds the answer. */
export const requestStatusSchema = z.object({
  requestId: z.string(),
  organizationName: z.string(),
  /** The start of the masked question, if the caller may read it here. */
  question: z.string().nullable(),
  status: z.enum(['pending', 'approved', 'rejected']),
  tier: z.enum(REVIEW_TIERS),
  priority: z.enum(PRIORITIES),
  overdue: z.boolean(),
  heldAt: z.string(),
  deadline: z.string(),
  escalatedAt: z.string().nullable(),
  flaggedAt: z.string().nullable(),
  decidedAt: z.string().nullable(),
  /** Where the caller can go on from here. */
  next: z.enum(['queue', 'expertQueue', 'records', 'members']).nullable(),
});
export type RequestStatus = z.infer<typeof requestStatusSchema>;
