import { z } from 'zod';
import { REVIEW_EXTENSIONS } from './limits.js';

export const LIBRARY_EXTENSIONS = [...REVIEW_EXTENSIONS, '.md', '.markdown'] as const;
export const MAX_LIBRARY_DOCUMENTS = 1000;
export const MAX_VERSIONS = 100;
export const MAX_LIBRARY_PAGES = 500;

/** A calendar day, such as 2027-03-31. */
export const daySchema = z.iso.date('must be a date such as 2027-03-31').refine((day) => day >= '1970', 'is too early');

/** `name` is null once the account is gone. */
export const personSchema = z.object({ id: z.string(), name: z.string().nullable() });
export type Person = z.infer<typeof personSchema>;

export const VERSION_STATUSES = ['queued', 'reading', 'encoding', 'ready', 'failed'] as const;

export const versionSchema = z.object({
  id: z.string(),
  number: z.number(),
  fileName: z.string(),
  sha256: z.string(),
  bytes: z.number(),
  status: z.enum(VERSION_STATUSES),
  /** How far the reading or encoding is, from 0 to 1. */
  progress: z.number(),
  /** Why the file could not be read, and the remedy, in the caller's language. */
  failure: z.string().optional(),
  pages: z.number().optional(),
  ocrPages: z.array(z.number()),
  unreadPages: z.array(z.number()),
  uploadedBy: personSchema,
  uploadedAt: z.string(),
});
export type Version = z.infer<typeof versionSchema>;

export const libraryDocumentSchema = z.object({
  id: z.string(),
  /** The file name of the version in use, or else of the newest. */
  name: z.string(),
  owner: personSchema,
  reviewDate: z.string().nullable(),
  overdue: z.boolean(),
  /** The newest version that could be read: the one that assessments and the chat use. */
  currentVersionId: z.string().nullable(),
  /** Newest first. */
  versions: z.array(versionSchema),
  canDelete: z.boolean(),
});
export type LibraryDocument = z.infer<typeof libraryDocumentSchema>;

/** GET /api/library/documents, by name. `people` are those who can own a document or a task. */
export const librarySchema = z.object({ documents: z.array(libraryDocumentSchema), people: z.array(personSchema) });
export type Library = z.infer<typeof librarySchema>;

/** PATCH /api/library/documents/{id}, and the form fields beside `file` in an upload. */
export const documentDetailsSchema = z.object({
  ownerId: z.string().max(100).optional(),
  reviewDate: daySchema.nullable().optional(),
});
export type DocumentDetails = z.infer<typeof documentDetailsSchema>;

/**
 * POST /api/library/documents and /api/library/documents/{id}/versions, one file each. A `duplicate` stores nothing,
 * and `document` is then the one that already has this content.
 */
export const uploadReplySchema = z.object({
  outcome: z.enum(['added', 'new_version', 'duplicate']),
  document: libraryDocumentSchema,
});
export type UploadReply = z.infer<typeof uploadReplySchema>;
