import { z } from 'zod';
import { personSchema } from '../documents/library.js';

export const DUE_WITHIN_DAYS = 30;

const dueItemSchema = z.object({
  /** `task`, `document`, or a register's name. */
  source: z.string(),
  id: z.string(),
  title: z.string(),
  /** What falls due, in the caller's language. */
  detail: z.string(),
  /** For a whole day, its end in UTC. */
  at: z.string(),
  /** For a duty with no period, the law's words, such as "without undue delay". `at` is then when it arose. */
  timing: z.string().optional(),
  isDay: z.boolean(),
  overdue: z.boolean(),
  owner: personSchema,
  /** The page that shows it. */
  path: z.string(),
});
export type DueItem = z.infer<typeof dueItemSchema>;

export const dueQuerySchema = z.object({
  days: z.coerce.number().int().min(0).max(366).default(DUE_WITHIN_DAYS),
  mine: z.stringbool().default(false),
  sources: z.string().max(200).optional().describe('Such as `task,risks`; all by default'),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export type DueQuery = z.infer<typeof dueQuerySchema>;

/** GET /api/due: the earliest first. The counts are of all that is due, whatever the limit. */
export const dueListSchema = z.object({ items: z.array(dueItemSchema), total: z.number(), overdue: z.number() });
export type DueList = z.infer<typeof dueListSchema>;

/** A day is late once it has ended in UTC. */
export const endOfDay = (day: string): string => `${day}T23:59:59.999Z`;
