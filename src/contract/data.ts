import { z } from 'zod';

/** Someone who was removed from the organisation, and has not been erased. */
export const removedMemberSchema = z.object({
  id: z.string(),
  /** Null for one whom release 0.1.0 removed, since it kept only the id. */
  name: z.string().nullable(),
  removedAt: z.string().nullable(),
  conversations: z.number(),
});
export type RemovedMember = z.infer<typeof removedMemberSchema>;
