import { sql } from 'drizzle-orm';
import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import {
  type ClauseStatus,
  type Decision,
  type PackPart,
  type Readiness,
  RUN_CAUSES,
  type Run,
} from '../../contract/compliance/assessments.js';
import type { OperatingRecord } from '../../contract/compliance/records.js';
import type { LibraryFinding } from '../../engine/assessment/judge-library.js';
import type { Support } from '../../engine/evidence/gather-evidence.js';
import type { ApprovedCopy } from '../../engine/report/approved-copy.js';
import type { RowNotes, StatedRow } from '../../engine/statement/compose-statement.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';
import { subjectColumns } from '../platform/subjects/subject-columns.js';

/** The machine's word, in English. */
export interface AssessmentResult {
  findings: LibraryFinding[];
  versionIds: string[];
}

/** Derived from the result and the decisions, so that lists and leads need not open either. */
export interface AssessmentStanding {
  readiness: Readiness;
  flagged: number;
  statuses: [clause: string, status: ClauseStatus][];
  /** The clauses that readiness leaves out. Records expire by themselves, so `operating` is counted when it is read. */
  uncounted?: string[];
}

export interface Choices {
  /** The optional themes that are in scope. */
  categories?: { chosen: string[]; by: string; at: string };
  packParts?: PackPart[];
}

export const assessments = pgTable('assessments', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  framework: text('framework').notNull(),
  pending: text('pending', { enum: RUN_CAUSES }),
  result: sealed<AssessmentResult>('result'),
  standing: sealed<AssessmentStanding>('standing'),
  choices: sealed<Choices>('choices'),
  assessedAt: instant('assessed_at'),
  createdAt: instant('created_at').notNull().defaultNow(),
});

export const assessmentEvidence = pgTable('assessment_evidence', {
  tenantId: tenantId(),
  assessmentId: uuid('assessment_id').notNull(),
  versionId: uuid('version_id').notNull(),
  /** The `judgeDigest` of the release that judged it; under another, the version is judged again. */
  method: text('method').notNull(),
  evidence: sealed<[clause: string, supports: Support[]][]>('evidence').notNull(),
  outputs: sealed<[pair: string, logits: number[]][]>('outputs'),
});

export const assessmentRuns = pgTable('assessment_runs', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  assessmentId: uuid('assessment_id').notNull(),
  cause: text('cause', { enum: RUN_CAUSES }).notNull(),
  percent: integer('percent').notNull(),
  body: sealed<{ moves: Run['moves']; versionIds: string[] }>('body').notNull(),
  at: instant('at').notNull().default(sql`clock_timestamp()`),
});

export interface DecisionBody extends Pick<Decision, 'kind' | 'status' | 'reason' | 'inclusion'> {
  clause: string;
  /** The `digestEvidence` of the finding that the person saw. */
  evidence: string;
}

export const assessmentDecisions = pgTable('assessment_decisions', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  assessmentId: uuid('assessment_id').notNull(),
  body: sealed<DecisionBody>('body').notNull(),
  decidedBy: text('decided_by').notNull(),
  decidedAt: instant('decided_at').notNull().defaultNow(),
});

export const statementRows = pgTable('statement_rows', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  assessmentId: uuid('assessment_id').notNull(),
  body: sealed<RowNotes>('body').notNull(),
});

export const statementVersions = pgTable('statement_versions', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  assessmentId: uuid('assessment_id').notNull(),
  number: integer('number').notNull(),
  body: sealed<StatedRow[]>('body').notNull(),
});

export interface RecordHead
  extends Pick<OperatingRecord, 'fileName' | 'sha256' | 'bytes' | 'date' | 'note' | 'source'> {
  /** The clause that it was attached to, in the assessment that is its subject. */
  clause?: string;
  /** The keys of the other clauses that it serves. */
  alsoFor?: string[];
  /** Unless a person set it, a year after its date. */
  expiresOn?: string;
  /** Its file still names a person who was erased from its `content`. */
  isOutdated?: true;
}

export const operatingRecords = pgTable('operating_records', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  ...subjectColumns(),
  head: sealed<RecordHead>('head').notNull(),
  /** Only an approved copy has one. */
  content: sealed<ApprovedCopy>('content'),
  fileId: uuid('file_id').notNull(),
  attachedBy: text('attached_by').notNull(),
  attachedAt: instant('attached_at').notNull().defaultNow(),
});
