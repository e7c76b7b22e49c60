import { z } from 'zod';
import { REVIEW_EXTENSIONS } from '../limits.js';
import { approvalSchema } from '../work/approvals.js';
import { MAX_EDITED_CHARACTERS } from './templates.js';

export const LIBRARY_EXTENSIONS = [...REVIEW_EXTENSIONS, '.md', '.markdown', '.xlsx', '.csv'] as const;
export const MAX_LIBRARY_DOCUMENTS = 1000;
export const MAX_VERSIONS = 100;
export const MAX_LIBRARY_PAGES = 500;

/** Whether the portal can show and edit a file. A character takes up to three bytes. */
export const isPlainText = ({ fileName, bytes }: { fileName: string; bytes: number }): boolean =>
  /\.(?:md|markdown|txt)$/i.test(fileName) && bytes <= 3 * MAX_EDITED_CHARACTERS;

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
  /** Without one it is a draft. */
  approval: approvalSchema.optional(),
  /** Of the people who were asked to read it, if any were. */
  acknowledged: z.object({ done: z.number(), total: z.number() }).optional(),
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
  /** Rises with each change of the owner or review date. */
  revision: z.number(),
  changedBy: personSchema.optional(),
  canDelete: z.boolean(),
  /** Whether the caller may give it another owner. */
  canTransfer: z.boolean(),
  /** Whether the caller may approve its versions. */
  canApprove: z.boolean(),
});
export type LibraryDocument = z.infer<typeof libraryDocumentSchema>;

/** The version that the portal's editor starts from, if the document is a text of a size that it takes. */
export function editableVersion({ versions }: LibraryDocument): Version | undefined {
  const newest = versions.find(({ status }) => status !== 'failed');
  return newest && isPlainText(newest) ? newest : undefined;
}

/** GET /api/library/documents, by name. `people` are those who can own a document or a task. */
export const librarySchema = z.object({ documents: z.array(libraryDocumentSchema), people: z.array(personSchema) });
export type Library = z.infer<typeof librarySchema>;

export const documentDetailsSchema = z.object({
  ownerId: z.string().max(100).optional(),
  reviewDate: daySchema.nullable().optional(),
});
export type DocumentDetails = z.infer<typeof documentDetailsSchema>;

/** The `revision` that a form was filled from. If there is a later one, the reply is 409 `changed_meanwhile`. */
export const seenRevisionSchema = z.number().int().min(1).optional();

/** PATCH /api/library/documents/{id} */
export const documentChangeSchema = documentDetailsSchema.extend({ revision: seenRevisionSchema });
export type DocumentChange = z.infer<typeof documentChangeSchema>;

/** The form fields beside `file`. Without `sameName`, a file named like a document gets 409 `name_taken`. */
export const uploadFieldsSchema = documentDetailsSchema.extend({
  sameName: z.enum(['new_version', 'keep_both']).optional(),
});
export type UploadFields = z.infer<typeof uploadFieldsSchema>;

/**
 * POST /api/library/documents and /api/library/documents/{id}/versions, one file each. A `duplicate` stores nothing,
 * and `document` is then the one that already has this content.
 */
export const uploadReplySchema = z.object({
  outcome: z.enum(['added', 'new_version', 'duplicate']),
  document: libraryDocumentSchema,
  /** The version that was stored. It has yet to be read, which can still fail. */
  versionId: z.string().optional(),
});
export type UploadReply = z.infer<typeof uploadReplySchema>;
