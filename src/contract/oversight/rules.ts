import { z } from 'zod';
import { PRIORITIES } from '../chat/answer.js';
import { MANAGER_IDS } from '../chat/managers.js';

const termsSchema = z.array(z.string().trim().min(2).max(100)).max(500);

/** GET and PUT /api/enterprise/rules. */
export const rulesSchema = z.object({
  /** The risk score from which an answer is held. At 0 every answer is. */
  holdThreshold: z.number().min(0).max(1),
  /** The expert tier gets the same again. */
  deadlineMinutes: z.record(
    z.enum(PRIORITIES),
    z
      .number()
      .int()
      .min(1)
      .max(30 * 24 * 60),
  ),
  disabledManagers: z.array(z.enum(MANAGER_IDS)).max(MANAGER_IDS.length),
  /** After a conversation's last message; null keeps conversations until they are deleted. */
  retentionDays: z.number().int().min(1).max(3650).nullable(),
  maskingTerms: z.object({ always: termsSchema, never: termsSchema }),
  expertAccess: z.boolean(),
  /** Whether people may agree to dictation by their browser's vendor, which gets the audio unmasked. */
  vendorDictation: z.boolean(),
  /** Whether API keys may use the tools at /mcp, whose client is usually a hosted model. */
  mcpAccess: z.boolean(),
  /** Whether a questionnaire's drafted replies, which are library text, may go to the chat model to be reworded. */
  polishReplies: z.boolean(),
  /** Whether someone may decide their own question; null allows it while the organisation has one member. */
  selfReview: z.boolean().nullable(),
});
export type Rules = z.infer<typeof rulesSchema>;

/** What is left out stays as it is. */
export const rulesChangeSchema = rulesSchema
  .partial()
  .extend({
    /** The values that a form was filled from. If one of them has changed since, the reply is 409 `changed_meanwhile`. */
    seen: rulesSchema.partial().optional(),
  })
  .strict();
export type RulesChange = z.infer<typeof rulesChangeSchema>;
