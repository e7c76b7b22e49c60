import { z } from 'zod';
import { daySchema, personSchema } from '../documents/library.js';
import { REGISTER_NAMES } from '../registers/declaration.js';
import { approvalRequestSchema } from '../work/approvals.js';

export const MAX_RECORDS_PER_CLAUSE = 50;
export const MAX_CLAUSES_PER_RECORD = 50;
export const MAX_RECORD_NOTE_CHARACTERS = 500;

/** Audits come yearly, and a certificate runs for three years. */
export const RECORD_YEARS = { usual: 1, max: 3 } as const;

export function yearsAfter(day: string, years: number): string {
  const later = new Date(day);
  later.setUTCFullYear(later.getUTCFullYear() + years);
  return later.toISOString().slice(0, 10);
}

export const RECORD_SOURCES = [...REGISTER_NAMES, 'minutes'] as const;
export type RecordSource = (typeof RECORD_SOURCES)[number];

/** A file that shows a control to operate, on a person's word. The machine never reads it. */
export const operatingRecordSchema = z.object({
  id: z.string(),
  fileName: z.string(),
  sha256: z.string(),
  bytes: z.number(),
  /** The day that the record is about. */
  date: z.string(),
  /** The last day on which it counts. */
  expiresOn: z.string(),
  expired: z.boolean(),
  note: z.string(),
  /** Every clause that it serves, in any framework. A key is like `soc-2:A1.2`. */
  serves: z.array(z.object({ key: z.string(), label: z.string() })),
  /** Set where it is the approved copy of a register or of minutes; `by` then approved it. */
  source: z.enum(RECORD_SOURCES).optional(),
  by: personSchema,
  at: z.string(),
  canChange: z.boolean().optional(),
  canRemove: z.boolean().optional(),
});
export type OperatingRecord = z.infer<typeof operatingRecordSchema>;

export const showsOperation = ({ records }: { records: OperatingRecord[] }): boolean =>
  records.some(({ expired }) => !expired);

/** Each once, though it may serve several of the clauses. */
export function recordsOf(clauses: readonly { records: OperatingRecord[] }[]): OperatingRecord[] {
  return [...new Map(clauses.flatMap(({ records }) => records).map((record) => [record.id, record])).values()];
}

const clauseKeys = z.array(z.string().max(300)).max(MAX_CLAUSES_PER_RECORD);

/** The form fields beside `file` in POST /api/assessments/{id}/records. */
export const recordFieldsSchema = z.object({
  clause: z.string().min(1).max(200),
  date: daySchema,
  expiresOn: daySchema.optional().describe('By default a year after `date`, and at most three'),
  alsoFor: z
    .string()
    .max(1900)
    .optional()
    .describe('Further clauses of assessed frameworks, one a line, such as `soc-2:A1.2`'),
  note: z.string().trim().max(MAX_RECORD_NOTE_CHARACTERS).default(''),
});
export type RecordFields = z.infer<typeof recordFieldsSchema>;

/** PATCH /api/assessments/{id}/records/{recordId} */
export const recordChangeSchema = z.strictObject({
  add: clauseKeys.default([]),
  remove: clauseKeys.default([]),
  expiresOn: daySchema.optional(),
});
export type RecordChange = z.infer<typeof recordChangeSchema>;

/** GET /api/register-approvals */
export const registerApprovalsSchema = z.object({
  registers: z.array(
    z.object({
      name: z.enum(REGISTER_NAMES),
      /** Rises with every change of the register. */
      version: z.number(),
      total: z.number(),
      /** The keys of the clauses that it can serve, once it has entries that show the work. */
      clauses: z.array(z.string()),
      latest: z.object({ version: z.number(), by: personSchema, at: z.string(), expired: z.boolean() }).optional(),
    }),
  ),
  canApprove: z.boolean(),
});
export type RegisterApprovals = z.infer<typeof registerApprovalsSchema>;

/** POST /api/register-approvals. What is approved is the `version` that was seen. */
export const registerApprovalRequestSchema = approvalRequestSchema.extend({
  register: z.enum(REGISTER_NAMES),
  version: z.int().min(0),
});
export type RegisterApprovalRequest = z.infer<typeof registerApprovalRequestSchema>;
