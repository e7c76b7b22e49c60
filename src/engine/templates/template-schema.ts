import { z } from 'zod';
import { TEMPLATE_GROUPS, TYPED_BLANKS } from '../../contract/documents/templates.js';

const words = z.string().trim().min(1);
const blankId = z.string().regex(/^[a-z][a-z0-9_]*$/);
const duration = z.string().regex(/^[1-9]\d* (?:minute|hour|day|week|month|year)s?$/, 'Write a time as "3 months".');

const choosing = <Type extends z.ZodType, Value extends z.ZodType>(type: Type, value: Value) =>
  z.strictObject({ type, choices: z.array(value).min(2), default: value });

const role = choosing(z.literal('role'), words).extend({ larger: words.optional() });
const time = choosing(z.enum(['interval', 'deadline', 'period']), duration);
const number = choosing(z.literal('number'), z.number().int().positive().transform(String));
const typed = z.strictObject({ type: z.enum(TYPED_BLANKS), from: z.enum(['organisation', 'countries']).optional() });
/** A choice between wordings. One that states a fact about the organisation has no default. */
const choice = z.strictObject({
  type: z.literal('choice'),
  options: z.record(blankId, words),
  default: blankId.optional(),
  from: z.literal('dataRole').optional(),
});

export const sharedBlanksSchema = z.record(blankId, z.discriminatedUnion('type', [role, time, number, typed]));

const label = { label: words };
const ownBlank = z.discriminatedUnion('type', [
  time.extend(label),
  number.extend(label),
  choice.extend(label),
  typed.extend({ ...label, example: words.optional() }),
]);

const head = { title: words, summary: words, wordings: z.array(words).min(5).max(12) };

/** The English file alone gives the types, choices and defaults of a template's own blanks. */
export const englishHeadSchema = z.strictObject({ ...head, blanks: z.record(blankId, ownBlank).default({}) });

export const translatedHeadSchema = z.strictObject({
  ...head,
  blanks: z
    .record(
      blankId,
      z.strictObject({ ...label, example: words.optional(), options: z.record(blankId, words).optional() }),
    )
    .default({}),
});

export const templateIndexSchema = z.record(
  z.string().regex(/^[a-z][a-z-]*$/),
  z.strictObject({
    group: z.enum(TEMPLATE_GROUPS),
    kind: z.string().optional(),
    /** Its six sections say how to use it, and a seventh is the letter itself. */
    letter: z.boolean().default(false),
    clauses: z.record(z.string(), z.array(z.string())),
  }),
);

export type TemplateEntry = z.infer<typeof templateIndexSchema>[string];
export type SharedBlank = z.infer<typeof sharedBlanksSchema>[string];
export type OwnBlank = z.infer<typeof ownBlank>;
export type Blank = (SharedBlank | OwnBlank) & { label: string; example?: string };
