import { z } from 'zod';

export const MAX_READERS_AT_ONCE = 500;
export const MAX_READERS_PER_VERSION = 2000;
export const READER_LINK_DAYS = 60;

/** A member of staff, who needs no account. Without an address, they are handed their link. */
const readerSchema = z.object({ name: z.string().trim().min(1).max(200), email: z.email().max(254).optional() });
export type Reader = z.infer<typeof readerSchema>;

export const askReadersSchema = z.object({ people: z.array(readerSchema).min(1).max(MAX_READERS_AT_ONCE) });
export type AskReaders = z.infer<typeof askReadersSchema>;

const acknowledgementSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().optional(),
  askedAt: z.string(),
  acknowledgedAt: z.string().nullable(),
  mail: z.enum(['none', 'waiting', 'sent', 'failed']),
  /** A member was shown the link, and so could have used it. */
  linkShown: z.boolean(),
  expired: z.boolean(),
});
export type Acknowledgement = z.infer<typeof acknowledgementSchema>;

/** Only the highest approved version of a document is in force, and only that can be acknowledged. */
const STANDINGS = ['in_force', 'draft', 'replaced'] as const;
export type ReaderStanding = (typeof STANDINGS)[number];

/** GET /api/library/versions/{id}/acknowledgements, those who have not acknowledged first. */
export const acknowledgementsSchema = z.object({
  standing: z.enum(STANDINGS),
  people: z.array(acknowledgementSchema),
  /** Those last asked for any other version, or else the members, as far as they are not in `people`. */
  suggested: z.array(z.object({ name: z.string(), email: z.string().optional() })),
  canManage: z.boolean(),
  sendsMail: z.boolean(),
});
export type Acknowledgements = z.infer<typeof acknowledgementsSchema>;

/** Without `ids`, everyone who has not acknowledged. */
export const linksRequestSchema = z.object({ ids: z.array(z.uuid()).min(1).max(MAX_READERS_PER_VERSION).optional() });

export const readerLinksSchema = z.object({
  links: z.array(z.object({ id: z.string(), name: z.string(), email: z.string().optional(), link: z.string() })),
});
export type ReaderLinks = z.infer<typeof readerLinksSchema>;

export const remindedSchema = z.object({ reminded: z.number() });

export const readerTokenSchema = z.object({ token: z.string().max(200) });

/** What a personal link shows. */
export const readingSchema = z.object({
  organization: z.string(),
  name: z.string(),
  fileName: z.string(),
  number: z.number(),
  standing: z.enum(STANDINGS),
  /** Of a Markdown or text file that is in force. Any other is downloaded. */
  text: z.string().optional(),
  acknowledgedAt: z.string().nullable(),
});
export type DocumentToAcknowledge = z.infer<typeof readingSchema>;
