import { z } from 'zod';

export const MAX_APPROVAL_NOTE_CHARACTERS = 500;

export const approvalSchema = z.object({
  id: z.string(),
  /** The number of the version that was approved. */
  version: z.number(),
  /** `name` is null once the account is gone. */
  by: z.object({ id: z.string(), name: z.string().nullable() }),
  at: z.string(),
  note: z.string(),
});
export type Approval = z.infer<typeof approvalSchema>;

/** The approver is always the caller. */
export const approvalRequestSchema = z.object({
  note: z.string().trim().max(MAX_APPROVAL_NOTE_CHARACTERS).default(''),
});
export type ApprovalRequest = z.infer<typeof approvalRequestSchema>;
