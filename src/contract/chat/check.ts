import { z } from 'zod';
import { shortfallSchema } from '../documents/analysis.js';

export const checkRequestSchema = z.object({
  /** A requirement, a statement or a question. */
  claim: z.string().trim().min(1).max(500),
  passage: z.string().trim().min(1).max(5000),
  /** The heading that the passage stands under. */
  heading: z
    .string()
    .trim()
    .max(300)
    .nullish()
    .transform((heading) => heading || undefined),
});
export type CheckRequest = Omit<z.output<typeof checkRequestSchema>, 'heading'> & { heading?: string };

export const checkReplySchema = z.object({
  label: z.enum(['states', 'partly', 'contradicts', 'unrelated']),
  /** The chance, from 0 to 1, that the passage states the claim. */
  score: z.number(),
  /** The label is near its threshold, so a person should read the passage. */
  doubtful: z.boolean(),
  shortfall: shortfallSchema.optional(),
});
export type CheckReply = z.infer<typeof checkReplySchema>;
