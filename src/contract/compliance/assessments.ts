import { z } from 'zod';
import { findingSchema, quoteSchema, tallySchema } from '../documents/analysis.js';
import { personSchema, versionSchema } from '../documents/library.js';
import { MAX_NOTE_CHARACTERS, taskSchema } from '../work/tasks.js';
import { type OperatingRecord, operatingRecordSchema } from './records.js';

/** A whole library is expected to cover every clause, so nothing is out of scope until a person says so. */
export const LIBRARY_VERDICTS = ['met', 'partial', 'contradicted', 'missing'] as const;
export type LibraryVerdict = (typeof LIBRARY_VERDICTS)[number];

export const CLAUSE_STATUSES = [...LIBRARY_VERDICTS, 'not_applicable'] as const;
export type ClauseStatus = (typeof CLAUSE_STATUSES)[number];

/** What an auditor reads in place of a verdict that no person has decided, unless the organisation shows those. */
export const UNCONFIRMED = 'unconfirmed';

export const DECISION_KINDS = ['confirm', 'override', 'not_applicable'] as const;
const MAX_DRAFT_CLAUSES = 500;

/** What an auditor can be given, in a pack and on screen, besides the Statement, the report and the audit log. */
export const USUAL_PACK_PARTS = ['documents', 'records', 'registers', 'minutes'] as const;
export const INTERNAL_PACK_PARTS = ['gaps', 'unconfirmed'] as const;
export const PACK_PARTS = [...USUAL_PACK_PARTS, ...INTERNAL_PACK_PARTS] as const;
export type PackPart = (typeof PACK_PARTS)[number];

export function partOf({ source }: Pick<OperatingRecord, 'source'>): PackPart {
  if (!source) return 'records';
  return source === 'minutes' ? source : 'registers';
}

const clauseId = z.string().min(1).max(200);

export const decisionSchema = z.object({
  id: z.string(),
  kind: z.enum(DECISION_KINDS),
  status: z.enum(CLAUSE_STATUSES),
  reason: z.string(),
  /** Why the clause applies at all, for the Statement of Applicability. */
  inclusion: z.string().optional(),
  by: personSchema,
  at: z.string(),
  /** The machine's verdict or quotes are no longer those that the person saw. Deciding again clears it. */
  evidenceChanged: z.boolean(),
  /** It follows from the choice of categories, and changes only with that. */
  byScope: z.boolean().optional(),
});
export type Decision = z.infer<typeof decisionSchema>;

/** A related clause of another framework: somewhere to look, which counts for nothing here. */
const leadSchema = z.object({
  framework: z.string(),
  frameworkName: z.string(),
  clause: z.string(),
  title: z.string(),
  /** Where that framework is assessed too. */
  assessmentId: z.string().optional(),
  status: z.enum(CLAUSE_STATUSES).optional(),
});
export type Lead = z.infer<typeof leadSchema>;

const assessedClauseSchema = findingSchema.extend({
  /** Always the machine's. Absent where the status is `unconfirmed`. */
  verdict: z.enum(LIBRARY_VERDICTS).optional(),
  /** `file` is the document's name; `versionId` is in the assessment's `documents`. */
  quotes: z.array(quoteSchema.extend({ file: z.string(), versionId: z.string() })),
  /** What counts: the person's decision if there is one, else the machine's verdict. */
  status: z.enum([...CLAUSE_STATUSES, UNCONFIRMED]),
  decision: decisionSchema.optional(),
  /** For a clause that documents meet, wholly or in part: `draft` if any of that rests on an unapproved version alone. */
  basis: z.enum(['approved', 'draft']).optional(),
  /** One that has not expired is enough for "shown to operate". Newest first. */
  records: z.array(operatingRecordSchema),
  /** False where the framework makes the clause compulsory. */
  canExclude: z.boolean(),
  leads: z.array(leadSchema),
  tasks: z.array(taskSchema),
  /** How to close the gap, and the records that an auditor would ask for. */
  fix: z.string().optional(),
  expectedRecords: z.array(z.string()),
});
export type AssessedClause = z.infer<typeof assessedClauseSchema>;

/** Over the `scored` clauses, by their `status`: so without those not applicable, or conditional and undecided. */
const readinessSchema = tallySchema.extend({
  notApplicable: z.number(),
  decided: z.number(),
  operating: z.number(),
  /** For an auditor: how many of `total` have their verdict withheld. They are in no other count, and earn nothing. */
  unconfirmed: z.number().optional(),
});
export type Readiness = z.infer<typeof readinessSchema>;

export const assessmentSummarySchema = z.object({
  id: z.string(),
  framework: z.object({ id: z.string(), name: z.string(), edition: z.string() }),
  /** While `running`, everything else is from the last finished run. */
  running: z.boolean(),
  /** Documents judged so far, of those that need it. */
  progress: z.object({ done: z.number(), total: z.number() }),
  /** Null until the first run has finished. */
  assessedAt: z.string().nullable(),
  readiness: readinessSchema,
  /** Decisions whose evidence has changed. */
  flagged: z.number(),
});
export type AssessmentSummary = z.infer<typeof assessmentSummarySchema>;

export const RUN_CAUSES = ['first', 'documents', 'deletion', 'rerun', 'decision'] as const;

const runSchema = z.object({
  at: z.string(),
  cause: z.enum(RUN_CAUSES),
  percent: z.number(),
  /** The new documents and versions that it took in, as far as they still exist. */
  documents: z.array(z.object({ name: z.string(), number: z.number() })),
  /** The machine's verdicts that moved. */
  moves: z.array(
    z.object({ clause: z.string(), from: z.enum(LIBRARY_VERDICTS), to: z.enum(LIBRARY_VERDICTS), better: z.boolean() }),
  ),
});
export type Run = z.infer<typeof runSchema>;

const assessedDocumentSchema = z.object({
  documentId: z.string(),
  versionId: z.string(),
  name: z.string(),
  number: z.number(),
  sha256: z.string(),
  owner: personSchema,
  reviewDate: z.string().nullable(),
  overdue: z.boolean(),
  /** Whether any quote is from it. An auditor can download only these. */
  cited: z.boolean(),
  ...versionSchema.pick({ approval: true, acknowledged: true }).shape,
});
export type AssessedDocument = z.infer<typeof assessedDocumentSchema>;

/** GET /api/assessments/{id}, and the reply to every change of it. */
export const assessmentSchema = assessmentSummarySchema.extend({
  themes: z.array(readinessSchema.extend({ id: z.string(), title: z.string() })),
  clauses: z.array(assessedClauseSchema),
  documents: z.array(assessedDocumentSchema),
  /** Oldest first. */
  history: z.array(runSchema),
  /** What the reader should know before trusting the result, ready to show. */
  notices: z.array(z.string()),
  disclaimer: z.string(),
  /** Where the framework has optional categories. Until `chosen` is set, all count. */
  categories: z
    .object({
      options: z.array(z.object({ id: z.string(), title: z.string() })),
      chosen: z.array(z.string()).nullable(),
    })
    .optional(),
  packParts: z.array(z.enum(PACK_PARTS)),
  /** The parts that this reader is not given: for an auditor, all that are not among `packParts`. */
  withheld: z.array(z.enum(PACK_PARTS)),
  /** False for an auditor. */
  canEdit: z.boolean(),
  /** Whether the caller may delete the assessment. */
  canDelete: z.boolean(),
});
export type Assessment = z.infer<typeof assessmentSchema>;

/** GET /api/assessments. `frameworks` are those that can still be added. */
export const assessmentsSchema = z.object({
  assessments: z.array(assessmentSummarySchema),
  frameworks: z.array(z.object({ id: z.string(), name: z.string(), title: z.string() })),
  canEdit: z.boolean(),
});
export type Assessments = z.infer<typeof assessmentsSchema>;

/** POST /api/assessments. A framework has one assessment, so asking again returns it. */
export const newAssessmentSchema = z.object({ framework: z.string().min(1).max(200) });

/**
 * The id of the decision that the person saw, or null if they saw none. If another stands now, the reply is 409
 * `changed_meanwhile`. Left out, only the caller's own decision is replaced.
 */
const replaces = z.uuid().nullable().optional();

const decided = z.object({ clause: clauseId, replaces, reason: z.string().trim().min(1).max(MAX_NOTE_CHARACTERS) });
const included = decided.extend({ inclusion: z.string().trim().max(MAX_NOTE_CHARACTERS).optional() });

/** PUT /api/assessments/{id}/decision. `verdict` in a confirmation is the one that the person saw. */
export const decisionRequestSchema = z.discriminatedUnion('kind', [
  included.extend({ kind: z.literal('confirm'), verdict: z.enum(LIBRARY_VERDICTS).optional() }),
  included.extend({ kind: z.literal('override'), verdict: z.enum(LIBRARY_VERDICTS) }),
  decided.extend({ kind: z.literal('not_applicable') }),
]);
export type DecisionRequest = z.infer<typeof decisionRequestSchema>;

/** DELETE /api/assessments/{id}/decision?clause= */
export const clauseQuerySchema = z.object({ clause: clauseId, replaces: z.uuid().optional() });

/** PUT /api/assessments/{id}/scope */
export const scopeRequestSchema = z.object({ categories: z.array(z.string().max(100)).max(20) });

/** PUT /api/assessments/{id}/pack */
export const packRequestSchema = z.object({ parts: z.array(z.enum(PACK_PARTS)).max(PACK_PARTS.length) });

/** GET /api/assessments/{id}/pack */
export const packQuerySchema = z.object({
  include: z
    .string()
    .max(200)
    .transform((names) => names.split(',').filter(Boolean))
    .pipe(packRequestSchema.shape.parts)
    .optional()
    .describe('Such as `documents,gaps`, in place of the saved choice. Not for an auditor.'),
});

/** POST /api/assessments/{id}/draft, which replies with a DOCX. */
export const draftRequestSchema = z.object({ clauses: z.array(clauseId).min(1).max(MAX_DRAFT_CLAUSES) });
