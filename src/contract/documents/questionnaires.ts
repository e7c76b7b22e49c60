import { z } from 'zod';
import { MAX_NOTE_CHARACTERS } from '../work/tasks.js';
import { shortfallSchema } from './analysis.js';
import { daySchema, personSchema } from './library.js';

export const MAX_FORM_BYTES = 10 * 1024 * 1024;
export const MAX_FORM_ROWS = 3000;
export const MAX_ROW_CHARACTERS = 2000;
export const MAX_QUESTIONNAIRES = 200;
export const MAX_APPROVED_ANSWERS = 10_000;
/** An approved answer that is older is flagged. */
export const FRESH_DAYS = 365;

/** Literally as asked. An open question that the documents answer has `yes`. */
export const ROW_ANSWERS = ['yes', 'partial', 'no', 'unstated'] as const;
export type RowAnswer = (typeof ROW_ANSWERS)[number];

/** Why a person should look: the judge is near its threshold, it is only planned, documents disagree, or only a policy speaks of what needs proof. */
const ROW_CAUTIONS = ['doubtful', 'planned', 'disagree', 'needs_proof'] as const;
const STALE_REASONS = ['source_changed', 'old'] as const;
export type StaleReason = (typeof STALE_REASONS)[number];

const rowQuoteSchema = z.object({
  documentId: z.string(),
  file: z.string(),
  text: z.string(),
  page: z.number().nullable(),
  heading: z.string().optional(),
  /** The line that opens its list, or its table's column titles. */
  lead: z.string().optional(),
});
export type RowQuote = z.infer<typeof rowQuoteSchema>;

/** A question, and where in the customer's file its answer belongs. */
const formRowSchema = z.object({
  id: z.string(),
  question: z.string(),
  sheet: z.string(),
  cell: z.string(),
  /** Where the form takes words beside the answer. */
  textCell: z.string().optional(),
  /** The values that the answer's cell allows. */
  options: z.array(z.string()).optional(),
  /** Where the answer is a mark in one of several columns: the cell for each of `options`. */
  markCells: z.array(z.string()).optional(),
  /** What the form already holds, which is kept. */
  existing: z.object({ value: z.string(), text: z.string() }).optional(),
});
export type FormRow = z.infer<typeof formRowSchema>;

const rowDraftSchema = z.object({
  answer: z.enum(ROW_ANSWERS),
  text: z.string(),
  /** One of the row's `options`, where a person chose it. Otherwise the one that means `answer` is written. */
  option: z.string().optional(),
  quotes: z.array(rowQuoteSchema),
  /** From 0 to 1. */
  certainty: z.number(),
  caution: z.enum(ROW_CAUTIONS).optional(),
  shortfall: shortfallSchema.optional(),
  /** An open question takes words alone. */
  isOpen: z.boolean(),
  /** A chat model worded the text. */
  isPolished: z.boolean().optional(),
});
export type RowDraft = z.infer<typeof rowDraftSchema>;

const column = z
  .string()
  .max(3)
  .regex(/^(?:[A-Z]{1,3}|-)$/);
export const sheetChoiceSchema = z.object({
  name: z.string().max(200),
  included: z.boolean().optional(),
  question: column.optional(),
  answer: column.optional(),
  text: column.optional().describe('"-" for none'),
});
export type SheetChoice = z.infer<typeof sheetChoiceSchema>;

const formSheetSchema = sheetChoiceSchema.required({ included: true }).extend({
  columns: z.array(z.object({ letter: z.string(), name: z.string() })),
  rowCount: z.number(),
});
export type FormSheet = z.infer<typeof formSheetSchema>;

const approvalSchema = z.object({ by: personSchema, at: z.string() });

export const questionnaireRowSchema = formRowSchema.extend({
  key: z.uuid(),
  /** Rises with each change. */
  revision: z.number(),
  draft: rowDraftSchema.optional(),
  /** What the export would put in the answer's cell. */
  value: z.string().optional(),
  assignee: personSchema.optional(),
  comments: z.array(approvalSchema.extend({ text: z.string() })),
  approval: approvalSchema.optional(),
  reused: approvalSchema.extend({ question: z.string() }).optional(),
  stale: z.enum(STALE_REASONS).optional(),
  hasTask: z.boolean(),
});
export type QuestionnaireRow = z.infer<typeof questionnaireRowSchema>;

/** `new` waits for a person to check what was read. */
export const QUESTIONNAIRE_STATUSES = ['new', 'answering', 'ready', 'failed'] as const;

export const questionnaireSummarySchema = z.object({
  id: z.uuid(),
  name: z.string(),
  status: z.enum(QUESTIONNAIRE_STATUSES),
  /** `filled` rows came with an answer. */
  counts: z.object({ rows: z.number(), filled: z.number(), drafted: z.number(), approved: z.number() }),
  createdAt: z.string(),
});
export type QuestionnaireSummary = z.infer<typeof questionnaireSummarySchema>;

export const questionnaireSchema = questionnaireSummarySchema.extend({
  sheets: z.array(formSheetSchema),
  rows: z.array(questionnaireRowSchema),
  people: z.array(personSchema),
  canDelete: z.boolean(),
});
export type Questionnaire = z.infer<typeof questionnaireSchema>;

export const rowChangeSchema = z.object({
  revision: z.number().int(),
  answer: z.enum(ROW_ANSWERS).optional(),
  text: z.string().trim().max(MAX_NOTE_CHARACTERS).optional(),
  option: z.string().max(MAX_ROW_CHARACTERS).nullable().optional(),
  assigneeId: z.string().max(100).nullable().optional(),
  comment: z.string().trim().min(1).max(MAX_NOTE_CHARACTERS).optional(),
});
export type RowChange = z.infer<typeof rowChangeSchema>;

export const rowApprovalSchema = z.object({
  rows: z
    .array(z.object({ key: z.uuid(), revision: z.number().int() }))
    .min(1)
    .max(MAX_FORM_ROWS),
});
export type RowApproval = z.infer<typeof rowApprovalSchema>;

export const rowTasksSchema = z.object({ keys: z.array(z.uuid()).min(1).max(100), dueDate: daySchema });
export type RowTasks = z.infer<typeof rowTasksSchema>;

export const approvedAnswerSchema = approvalSchema.extend({
  id: z.uuid(),
  question: z.string(),
  answer: z.enum(ROW_ANSWERS),
  option: z.string().optional(),
  isOpen: z.boolean(),
  text: z.string(),
  stale: z.enum(STALE_REASONS).optional(),
});
export type ApprovedAnswer = z.infer<typeof approvedAnswerSchema>;
