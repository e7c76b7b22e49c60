import { z } from 'zod';
import { languageTagSchema } from '../chat/chat.js';
import { MANAGER_IDS, PILLARS } from '../chat/managers.js';

/** Left out, the Accept-Language header decides. */
export const languageQuerySchema = z.object({ language: languageTagSchema.optional() });

export const managerSchema = z.object({
  id: z.enum(MANAGER_IDS),
  name: z.string(),
  domain: z.string(),
  pillar: z.enum(PILLARS),
  description: z.string(),
  expertise: z.array(z.string()),
  examples: z.array(z.string()),
  enabled: z.boolean(),
  usageCount: z.number(),
  lastUsed: z.string().nullable(),
});
export type ManagerSummary = z.infer<typeof managerSchema>;

/** GET /api/enterprise/managers?language= */
export const managersReplySchema = z.object({ managers: z.array(managerSchema) });
export type ManagersReply = z.infer<typeof managersReplySchema>;

const activitySchema = z.object({
  conversationId: z.string(),
  manager: z.enum(MANAGER_IDS),
  managerName: z.string(),
  query: z.string(),
  time: z.string(),
  status: z.enum(['completed', 'pending_review', 'rejected']),
});
export type Activity = z.infer<typeof activitySchema>;

/** GET /api/enterprise/dashboard/{organizationId}?language= */
export const dashboardSchema = z.object({
  totalQueries: z.number(),
  /** How many of the twelve are enabled. */
  activeManagers: z.number(),
  /** For an administrator whose organisation has yet to say whether it admits experts. */
  askAboutExperts: z.boolean(),
  pendingHITLReviews: z.number(),
  /** HITL review completion, 0 to 100; null while no review is completed or overdue. */
  complianceScore: z.number().nullable(),
  /** A fair-use marker, not a cap. */
  monthlyQueryLimit: z.number(),
  queriesThisMonth: z.number(),
  /** The enabled managers, most used first. */
  managers: z.array(managerSchema),
  /** The caller's own latest questions: nobody sees a colleague's. */
  recentActivity: z.array(activitySchema),
});
export type Dashboard = z.infer<typeof dashboardSchema>;

export const usageQuerySchema = languageQuerySchema.extend({
  days: z.coerce.number().int().min(1).max(366).default(30),
});

/** GET /api/enterprise/usage?days=&language=, for org_admin and enterprise_oversight. */
export const organizationUsageSchema = z.object({
  /** Every UTC day of the period, oldest first. */
  days: z.array(
    z.object({
      date: z.string(),
      questions: z.number(),
      /** Document reviews. */
      reviews: z.number(),
      held: z.number(),
      /** Held answers that were decided on this day. */
      decided: z.number(),
      /** Their mean wait from hold to decision; null when there were none. */
      reviewMinutes: z.number().nullable(),
    }),
  ),
  /** All twelve, most asked in the period first. */
  managers: z.array(z.object({ id: z.enum(MANAGER_IDS), name: z.string(), questions: z.number() })),
});
export type OrganizationUsage = z.infer<typeof organizationUsageSchema>;
