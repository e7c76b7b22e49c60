import { z } from 'zod';
import { daySchema, personSchema, seenRevisionSchema } from '../documents/library.js';
import { approvalRequestSchema, approvalSchema } from '../work/approvals.js';
import { taskSchema } from '../work/tasks.js';

/** What a review must consider, each with its place in clause 9.3.2 of ISO 27001. */
export const REVIEW_INPUTS = {
  actions: 'a',
  context: 'b',
  parties: 'c',
  nonconformities: 'd.1',
  measurements: 'd.2',
  audits: 'd.3',
  objectives: 'd.4',
  feedback: 'e',
  risks: 'f',
  improvements: 'g',
} as const;
export type ReviewInput = keyof typeof REVIEW_INPUTS;
export const REVIEW_INPUT_NAMES = Object.keys(REVIEW_INPUTS) as [ReviewInput, ...ReviewInput[]];

/** What people write: who came, what was said of each input, and what was decided. */
export const MINUTES_FIELDS = ['attendees', ...REVIEW_INPUT_NAMES, 'decisions'] as const;
export type MinutesField = (typeof MINUTES_FIELDS)[number];

/** No register can tell these, so the meeting must. */
export const NEEDED_FIELDS: readonly MinutesField[] = [
  'attendees',
  'context',
  'parties',
  'objectives',
  'feedback',
  'decisions',
];

export const MAX_MINUTES_CHARACTERS = 5000;
export const MAX_MANAGEMENT_REVIEWS = 500;

const summarySchema = z.object({ id: z.string(), heldOn: z.string(), approval: approvalSchema.optional() });

/** GET /api/management-reviews, the latest first. */
export const managementReviewsSchema = z.object({ reviews: z.array(summarySchema) });
export type ManagementReviews = z.infer<typeof managementReviewsSchema>;

/** GET /api/management-reviews/{id}, and the reply to every change of it. */
export const managementReviewSchema = summarySchema.extend({
  /** From the registers, assessments and tasks as they stood at `gatheredAt`, in the language of whoever asked then. */
  facts: z.record(z.enum(REVIEW_INPUT_NAMES), z.array(z.string())),
  gatheredAt: z.string(),
  /** The day from which the facts count. */
  since: z.string(),
  texts: z.partialRecord(z.enum(MINUTES_FIELDS), z.string()),
  /** The actions that were agreed. */
  tasks: z.array(taskSchema),
  revision: z.number(),
  changedBy: personSchema.optional(),
  canApprove: z.boolean(),
  canDelete: z.boolean(),
});
export type ManagementReview = z.infer<typeof managementReviewSchema>;

export const newManagementReviewSchema = z.object({ heldOn: daySchema.refine((day) => day < '9000', 'is too late') });

/** PATCH /api/management-reviews/{id}. What is left out stays as it is. */
export const minutesChangeSchema = z.strictObject({
  heldOn: newManagementReviewSchema.shape.heldOn.optional(),
  texts: z.partialRecord(z.enum(MINUTES_FIELDS), z.string().trim().max(MAX_MINUTES_CHARACTERS)).optional(),
  gather: z.boolean().optional().describe('Fills in the facts again, as they stand now'),
  revision: seenRevisionSchema,
});
export type MinutesChange = z.infer<typeof minutesChangeSchema>;

/** What is approved is the `revision` that was seen. */
export const minutesApprovalSchema = approvalRequestSchema.extend({ revision: z.int().min(1) });
export type MinutesApproval = z.infer<typeof minutesApprovalSchema>;
