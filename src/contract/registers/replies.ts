import { z } from 'zod';
import { analysisSchema } from '../documents/analysis.js';
import { personSchema } from '../documents/library.js';
import { taskSchema } from '../work/tasks.js';
import { REGISTER_NAMES } from './declaration.js';

const valueSchema = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]);

const entryDueSchema = z.object({
  /** A field's name, `nextReview`, or the id of a legal deadline. */
  id: z.string(),
  label: z.string(),
  /** For a whole day, its end in UTC. Null where a law names no period. */
  at: z.string().nullable(),
  isDay: z.boolean(),
  overdue: z.boolean(),
  /** Only for a legal deadline. */
  law: z
    .object({
      framework: z.string(),
      clause: z.string(),
      label: z.string(),
      recipient: z.string(),
      timing: z.string(),
      detail: z.string(),
    })
    .optional(),
  settled: z
    .object({
      outcome: z.enum(['met', 'not_required']),
      at: z.string().optional(),
      reason: z.string().optional(),
      /** A person marked this one deadline; otherwise it follows from the entry's decision or answer. */
      isMarked: z.boolean().optional(),
    })
    .optional(),
});
export type EntryDue = z.infer<typeof entryDueSchema>;

export const entryNameSchema = z.object({
  id: z.string(),
  register: z.enum(REGISTER_NAMES),
  /** Such as R-12. A number is never used again. */
  reference: z.string(),
  title: z.string(),
});
export type EntryName = z.infer<typeof entryNameSchema>;

export const entrySchema = entryNameSchema.extend({
  state: z.string(),
  isOpen: z.boolean(),
  owner: personSchema,
  nextReview: z.string().nullable(),
  values: z.record(z.string(), valueSchema.optional()),
  /** Such as `iso-27001:A.5.15`. A risk's are its controls. */
  clauses: z.array(z.string()),
  documentIds: z.array(z.string()),
  entryIds: z.array(z.string()),
  /** A risk's `inherent` and `residual`, from 1 to 25. */
  scores: z.record(z.string(), z.number()),
  flags: z.array(z.string()),
  /** The fields that its state needs and that an import left empty. */
  missing: z.array(z.string()),
  /** What falls due first. */
  due: entryDueSchema.optional(),
  acceptance: z.object({ by: personSchema, at: z.string(), reason: z.string() }).optional(),
  revision: z.number(),
  changedBy: personSchema.optional(),
  createdAt: z.string(),
  changedAt: z.string(),
});
export type Entry = z.infer<typeof entrySchema>;

/** GET /api/registers/NAME */
export const entryPageSchema = z.object({
  entries: z.array(entrySchema),
  /** How many match. */
  total: z.number(),
  /** Over the whole register: `all`, and each value that `filter` can take. */
  counts: z.record(z.string(), z.number()),
  people: z.array(personSchema),
});
export type EntryPage = z.infer<typeof entryPageSchema>;

export const EVENT_KINDS = ['created', 'changed', 'noted', 'accepted', 'lapsed', 'reviewed', 'deadline'] as const;

const eventBodySchema = z.object({
  text: z.string().optional(),
  happenedAt: z.string().optional(),
  changes: z
    .array(z.object({ field: z.string(), from: valueSchema.nullable(), to: valueSchema.nullable() }))
    .optional(),
  deadline: z.object({ label: z.string(), outcome: z.enum(['met', 'not_required']).nullable() }).optional(),
});
export type EventBody = z.infer<typeof eventBodySchema>;

const entryEventSchema = eventBodySchema.extend({
  id: z.string(),
  kind: z.enum(EVENT_KINDS),
  by: personSchema,
  at: z.string(),
});
export type EntryEvent = z.infer<typeof entryEventSchema>;

/** GET /api/registers/NAME/{id}, and the reply to each change of one entry. */
export const entryDetailSchema = entrySchema.extend({
  dues: z.array(entryDueSchema),
  links: z.object({
    clauses: z.array(z.object({ framework: z.string(), clause: z.string(), label: z.string() })),
    documents: z.array(z.object({ id: z.string(), name: z.string() })),
    entries: z.array(entryNameSchema),
    /** The entries that link to this one. */
    from: z.array(entryNameSchema),
  }),
  tasks: z.array(taskSchema),
  /** Newest first. */
  history: z.array(entryEventSchema),
  /** The latest review of a supplier's processing agreement. */
  agreement: z.object({ fileName: z.string(), at: z.string(), analysis: analysisSchema }).optional(),
  people: z.array(personSchema),
  canAccept: z.boolean(),
  canDelete: z.boolean(),
});
export type EntryDetail = z.infer<typeof entryDetailSchema>;

/** GET /api/registers */
export const registersSchema = z.object({
  registers: z.array(
    z.object({ name: z.enum(REGISTER_NAMES), total: z.number(), open: z.number(), overdue: z.number() }),
  ),
  /** The catalogues that set deadlines. */
  laws: z.array(z.object({ id: z.string(), name: z.string() })),
  /** What a new incident or request takes from the organisation's profile. */
  usualValues: z.record(z.string(), valueSchema.optional()),
  people: z.array(personSchema),
});
export type Registers = z.infer<typeof registersSchema>;

export const importReplySchema = z.object({
  imported: z.number(),
  /** Rows that the register already has, from an earlier import or its own export. */
  known: z.number(),
  sheet: z.string(),
  sheets: z.array(z.string()),
  /** A column with no `field` is kept in the description. */
  columns: z.array(z.object({ letter: z.string(), name: z.string(), field: z.string().nullable() })),
  /** The first hundred. A row without a title is left out; an unreadable cell is kept in the description. */
  warnings: z.array(
    z.object({ row: z.number(), column: z.string(), problem: z.enum(['untitled', 'unreadable', 'no_time']) }),
  ),
  warningCount: z.number(),
});
export type ImportReply = z.infer<typeof importReplySchema>;

export const starterRiskSchema = z.object({
  id: z.string(),
  title: z.string(),
  category: z.string(),
  clauses: z.array(z.string()),
  /** Nothing in the organisation's profile speaks against it. */
  suits: z.boolean(),
  isAdded: z.boolean(),
});
export type StarterRisk = z.infer<typeof starterRiskSchema>;
