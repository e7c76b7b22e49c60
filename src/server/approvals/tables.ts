import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, sealed, tenantId } from '../platform/db/columns.js';
import { subjectColumns } from '../platform/subjects/subject-columns.js';

export interface ApprovalBody {
  note: string;
  /** Of the content that the person saw, so that a subject which can change is able to tell that it has. */
  digest: string;
}

export const approvals = pgTable('approvals', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  subjectKind: subjectColumns().subjectKind.notNull(),
  subjectId: subjectColumns().subjectId.notNull(),
  version: integer('version').notNull(),
  body: sealed<ApprovalBody>('body').notNull(),
  approvedBy: text('approved_by').notNull(),
  approvedAt: instant('approved_at').notNull().defaultNow(),
});
