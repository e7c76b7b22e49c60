import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import {
  type FormRow,
  type FormSheet,
  QUESTIONNAIRE_STATUSES,
  type RowDraft,
} from '../../contract/documents/questionnaires.js';
import type { Language } from '../../contract/languages.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export const questionnaires = pgTable('questionnaires', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  fileId: uuid('file_id').notNull(),
  head: sealed<{ name: string; language: Language; sheets: FormSheet[] }>('head').notNull(),
  status: text('status', { enum: QUESTIONNAIRE_STATUSES }).notNull(),
  /** Turns of answering, in a row, that failed or have not ended. */
  faults: integer('faults').notNull().default(0),
  /** The chat model failed, and is not asked again until a person starts the drafting again. */
  providerFailed: boolean('provider_failed').notNull().default(false),
  createdBy: text('created_by').notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});

/** A draft, with the ids of the document versions, records and facts of the profile that it was made from. */
export interface SourcedDraft {
  draft: RowDraft;
  sources: string[];
}

export interface RowBody extends Partial<SourcedDraft> {
  form: FormRow;
  /** A person wrote or changed the draft, so it is no longer a document's words alone. */
  isEdited?: boolean;
  reused?: { id: string; question: string; by: string; at: string };
  comments: { by: string; at: string; text: string }[];
}

export const questionnaireRows = pgTable('questionnaire_rows', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  questionnaireId: uuid('questionnaire_id').notNull(),
  position: integer('position').notNull(),
  body: sealed<RowBody>('body').notNull(),
  /** A `filled` row came with an answer. */
  state: text('state', { enum: ['waiting', 'filled', 'drafted', 'approved'] }).notNull(),
  documentIds: text('document_ids').array().notNull().default([]),
  assigneeId: text('assignee_id'),
  approvedBy: text('approved_by'),
  approvedAt: instant('approved_at'),
  revision: integer('revision').notNull().default(1),
});

export const approvedAnswers = pgTable('approved_answers', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  rowId: uuid('row_id').notNull(),
  body: sealed<SourcedDraft & { question: string }>('body').notNull(),
  /** Of the question. Made when a form is next answered, so that approving needs no model. */
  vector: sealed<Uint8Array>('vector'),
  documentIds: text('document_ids').array().notNull().default([]),
  approvedBy: text('approved_by').notNull(),
  approvedAt: instant('approved_at').notNull().defaultNow(),
});
