import { z } from 'zod';

export const auditEntrySchema = z.object({
  sequence: z.number(),
  at: z.string(),
  /** The kind of actor and its id, such as `user:…`. */
  actor: z.string(),
  action: z.string(),
  subject: z.string().nullable(),
  details: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
  hash: z.string(),
});

/** Looked up as an entry is read, and no part of its hash, so that erasing a person leaves the chain whole. */
export const entryPeopleSchema = z.object({
  /** Who did it, in the form of `actor`. It differs where an entry of 0.1.0 credits the system with a person's act. */
  by: z.string(),
  /** The id of the person to whom it was done, or whose held question it is about. */
  to: z.string().nullable(),
  /** Name and address, by id, of each person in the entry who has not been erased. */
  names: z.record(z.string(), z.string()),
});
export type EntryPeople = z.infer<typeof entryPeopleSchema>;

const entryViewSchema = auditEntrySchema.extend({
  ...entryPeopleSchema.shape,
  /** What its subject is called now, if it has a name and still exists. */
  title: z.string().optional(),
});
export type AuditEntryView = z.infer<typeof entryViewSchema>;

/** GET /api/audit, newest first. `before` is the last sequence number of the page before. */
export const auditQuerySchema = z.object({
  action: z.string().max(100).optional(),
  actor: z.string().max(100).optional(),
  subject: z.string().max(100).optional(),
  from: z.iso.datetime({ offset: true }).optional(),
  to: z.iso.datetime({ offset: true }).optional(),
  before: z.coerce.number().int().positive().optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

export const auditPageSchema = z.object({
  entries: z.array(entryViewSchema),
  hasMore: z.boolean(),
  /** On the first page: what the filters can be set to. */
  actions: z.array(z.string()).optional(),
  people: z.array(z.object({ actor: z.string(), name: z.string() })).optional(),
});
export type AuditPage = z.infer<typeof auditPageSchema>;

const CHAIN_FAULTS = ['altered', 'missing', 'rewritten', 'cut', 'signature'] as const;

export const chainVerdictSchema = z.object({
  /** How many entries were found sound. */
  verified: z.number(),
  /** The last entry that a valid signature vouches for. */
  signedUpTo: z.number(),
  /** The first entry that cannot be trusted. After a rewrite, the change lies here or later, up to the next checkpoint. */
  firstBad: z.number().optional(),
  fault: z.enum(CHAIN_FAULTS).optional(),
});
export type ChainVerdict = z.infer<typeof chainVerdictSchema>;
