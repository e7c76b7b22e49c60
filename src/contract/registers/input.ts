import { z } from 'zod';
import { daySchema, seenRevisionSchema } from '../documents/library.js';
import { MAX_TITLE_CHARACTERS } from '../work/tasks.js';
import type { Field, Register, Value } from './declaration.js';

export const MAX_ENTRIES = 20_000;
export const MAX_LINE_CHARACTERS = 300;
export const MAX_TEXT_CHARACTERS = 5000;
export const MAX_LINKS = 100;
export const MAX_NOTES = 500;
const MAX_BULK = 200;
export const MAX_IMPORT_BYTES = 10 * 1024 * 1024;
export const PAGE_SIZE = 50;

const momentSchema = z.iso
  .datetime({ offset: true })
  .refine((moment) => moment >= '1971' && moment < '9000', 'is out of range');

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export function valueSchema({ kind, options = [] }: Field): z.ZodType<Value> {
  const schemas: Record<Field['kind'], () => z.ZodType<Value>> = {
    line: () => z.string().trim().max(MAX_LINE_CHARACTERS),
    text: () => z.string().trim().max(MAX_TEXT_CHARACTERS),
    choice: () => z.enum(options),
    choices: () => z.array(z.enum(options)).max(options.length),
    score: () => z.int().min(1).max(5),
    count: () => z.int().min(0).max(10_000_000_000),
    flag: () => z.boolean(),
    day: () => daySchema.refine((day) => day < '9000', 'is too late'),
    moment: () => momentSchema,
    zone: () => z.string().max(60).refine(isTimeZone, 'must be a time zone such as Europe/Berlin'),
    frameworks: () => z.array(z.string().max(100)).max(50),
  };
  return schemas[kind]();
}

/** What is left out stays as it is, and null empties a value. */
export interface EntryChange {
  title?: string;
  state?: string;
  ownerId?: string;
  nextReview?: string | null;
  values?: Partial<Record<string, Value | null>>;
  clauses?: string[];
  documentIds?: string[];
  entryIds?: string[];
}

/** The bodies of one register's routes. They are strict, so that a mistyped field is refused and not dropped. */
export function inputSchemas({ fields, states }: Register) {
  const title = z.string().trim().min(1).max(MAX_TITLE_CHARACTERS);
  const values = Object.entries(fields).map(([name, field]) => [name, valueSchema(field).nullish()] as const);
  const shared = z.strictObject({
    state: z.enum(states).optional(),
    ownerId: z.string().max(100).optional(),
    nextReview: daySchema.nullish(),
    values: z.strictObject(Object.fromEntries(values)).optional(),
  });
  const whole = shared.extend({
    clauses: z.array(z.string().max(300)).max(MAX_LINKS).optional().describe('Such as `iso-27001:A.5.15`'),
    documentIds: z.array(z.uuid()).max(MAX_LINKS).optional(),
    entryIds: z.array(z.uuid()).max(MAX_LINKS).optional().describe('Entries of any register'),
  });
  return {
    create: whole.extend({ title }),
    change: whole.extend({ title: title.optional(), revision: seenRevisionSchema }),
    bulk: selectionSchema.extend({ change: shared }),
  };
}

export const selectionSchema = z.object({ ids: z.array(z.uuid()).min(1).max(MAX_BULK) });

export const SORTS = ['newest', 'oldest', 'due', 'title', 'score'] as const;
export type Sort = (typeof SORTS)[number];

const tag = z.string().max(MAX_LINE_CHARACTERS + 50);

export const viewQuerySchema = z.object({
  search: z.string().max(200).default(''),
  filter: z
    .union([tag, z.array(tag).max(20)])
    .optional()
    .describe('Each is `open`, `overdue`, or a key of `counts` such as `state:closed`; all must hold'),
  sort: z.enum(SORTS).default('newest'),
});
export type View = z.infer<typeof viewQuerySchema>;

export const pageQuerySchema = viewQuerySchema.extend({
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(MAX_BULK).default(PAGE_SIZE),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export const noteSchema = z.object({
  text: z.string().trim().min(1).max(MAX_TEXT_CHARACTERS),
  /** When it happened, if that was before it is written down. */
  happenedAt: momentSchema.optional(),
});
export type Note = z.infer<typeof noteSchema>;

export const acceptSchema = z.object({
  reason: z.string().trim().min(1).max(MAX_TEXT_CHARACTERS),
  /** What is accepted is what was seen. */
  revision: z.int().min(1),
});

export const deadlineMarkSchema = z.object({
  deadline: z.string().max(200),
  /** Null opens it again. */
  outcome: z.enum(['met', 'not_required']).nullable(),
  at: momentSchema.optional(),
  reason: z.string().trim().max(MAX_TEXT_CHARACTERS).optional(),
});
export type DeadlineMark = z.infer<typeof deadlineMarkSchema>;

export const importFieldsSchema = z.object({
  sheet: z.string().max(200).optional(),
  title: z.string().max(200).optional().describe("The title's column, by letter or name, if it is not found"),
  preview: z.stringbool().default(false).describe('Says what would happen, and stores nothing'),
});
export type ImportFields = z.infer<typeof importFieldsSchema>;

export const newAuditSchema = z.object({
  name: z.string().trim().min(1).max(120),
  framework: z.string().max(100),
  /** The ids of the clauses to check; all by default. */
  clauses: z.array(z.string().max(200)).min(1).max(5000).optional(),
  auditorId: z.string().max(100).optional(),
  dueDate: daySchema,
});
export type NewAudit = z.infer<typeof newAuditSchema>;
