import { boolean, date, integer, pgTable, real, text, uuid } from 'drizzle-orm/pg-core';
import type { Acknowledgement, Reader } from '../../contract/documents/acknowledgements.js';
import { VERSION_STATUSES } from '../../contract/documents/library.js';
import { LANGUAGES } from '../../contract/languages.js';
import type { DocumentFacts } from '../../engine/assessment/describe-library.js';
import type { DocumentErrorReason, DocumentErrorValues } from '../../engine/documents/document-error.js';
import type { EncodedDocument } from '../../engine/evidence/encode-document.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export const libraryDocuments = pgTable('library_documents', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  ownerId: text('owner_id').notNull(),
  reviewDate: date('review_date'),
  revision: integer('revision').notNull().default(1),
  changedBy: text('changed_by'),
});

/** The hash is sealed too: in the open, it would show that the organisation holds a known file. */
export interface VersionHead {
  fileName: string;
  sha256: string;
  bytes: number;
  facts?: Omit<DocumentFacts, 'file'>;
  failure?: { reason: DocumentErrorReason; values: DocumentErrorValues };
}

export const libraryVersions = pgTable('library_versions', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  documentId: uuid('document_id').notNull(),
  number: integer('number').notNull(),
  status: text('status', { enum: VERSION_STATUSES }).notNull(),
  isCurrent: boolean('is_current').notNull().default(false),
  progress: real('progress').notNull().default(0),
  /** Until when one process has it in hand. */
  claimedUntil: instant('claimed_until'),
  /** Attempts that failed or have not ended. */
  faults: integer('faults').notNull().default(0),
  head: sealed<VersionHead>('head').notNull(),
  fileId: uuid('file_id').notNull(),
  /** The `readerDigest` of the release that made `content` and `vectors`. */
  reader: text('reader'),
  content: sealed<Omit<EncodedDocument, 'vectors'>>('content'),
  vectors: sealed<Uint8Array>('vectors'),
  uploadedBy: text('uploaded_by').notNull(),
  uploadedAt: instant('uploaded_at').notNull().defaultNow(),
});

export const libraryQuotations = pgTable('library_quotations', {
  tenantId: tenantId(),
  documentId: uuid('document_id').notNull(),
  messageId: uuid('message_id').notNull(),
});

export const acknowledgements = pgTable('acknowledgements', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  versionId: uuid('version_id').notNull(),
  person: sealed<Reader>('person').notNull(),
  /** Of their mails. */
  language: text('language', { enum: LANGUAGES }).notNull(),
  askedBy: text('asked_by').notNull(),
  askedAt: instant('asked_at').notNull().defaultNow(),
  expiresAt: instant('expires_at').notNull(),
  mail: text('mail').$type<Acknowledgement['mail']>().notNull(),
  mailedAt: instant('mailed_at'),
  linkShown: boolean('link_shown').notNull().default(false),
  acknowledgedAt: instant('acknowledged_at'),
});
