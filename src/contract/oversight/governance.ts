import { z } from 'zod';
import { PRIORITIES } from '../chat/answer.js';
import { notesSchema } from './review-queue.js';

const standingSchema = z.object({
  complianceStatus: z.enum(['compliant', 'at_risk', 'non_compliant']),
  /** Completed ÷ (completed + overdue), 0 to 100; null when there are neither. */
  complianceScore: z.number().nullable(),
  totalReviews: z.number(),
  completedReviews: z.number(),
  /** Undecided, at either tier; the overdue are among them. */
  pendingReviews: z.number(),
  overdueReviews: z.number(),
  criticalOverdue: z.number(),
});
export type OrganizationStanding = z.infer<typeof standingSchema>;

const governedOrganizationSchema = standingSchema.extend({
  organizationId: z.string(),
  organizationName: z.string(),
  /** Without it, experts see these counts and nothing else. */
  expertAccess: z.boolean(),
});
export type GovernedOrganization = z.infer<typeof governedOrganizationSchema>;

const overdueReviewSchema = z.object({
  requestId: z.string(),
  organizationId: z.string(),
  organizationName: z.string(),
  priority: z.enum(PRIORITIES),
  riskIndex: z.number(),
  hoursOverdue: z.number(),
  flaggedAt: z.string().nullable(),
});
export type OverdueReview = z.infer<typeof overdueReviewSchema>;

export const organizationsReplySchema = z.object({ organizations: z.array(governedOrganizationSchema) });
export type OrganizationsReply = z.infer<typeof organizationsReplySchema>;

export const overdueReplySchema = z.object({ overdueReviews: z.array(overdueReviewSchema), more: z.boolean() });
export type OverdueReply = z.infer<typeof overdueReplySchema>;

export const organizationDetailsSchema = governedOrganizationSchema.extend({
  approvedReviews: z.number(),
  rejectedReviews: z.number(),
  escalatedReviews: z.number(),
  meanReviewMinutes: z.number().nullable(),
  meanQualityScore: z.number().nullable(),
  notes: z.array(z.object({ id: z.string(), note: z.string(), createdAt: z.string() })),
});
export type OrganizationDetails = z.infer<typeof organizationDetailsSchema>;

export const expertNoteSchema = z.object({
  organizationId: z.string().max(100),
  expertReviewNote: notesSchema.min(1, 'is empty'),
});
