import { z } from 'zod';
import { LANGUAGES } from '../languages.js';

export const TEMPLATE_GROUPS = ['system', 'security', 'people', 'privacy', 'other'] as const;

/** Filled by picking one of the blank's own choices. */
const CHOSEN_BLANKS = ['role', 'interval', 'deadline', 'period', 'number', 'choice'] as const;
/** Facts that only the organisation knows. `passage` is a text of several sentences. */
export const TYPED_BLANKS = ['text', 'passage', 'email', 'date'] as const;

export const MAX_BLANK_CHARACTERS = { text: 200, passage: 2000, email: 254, date: 10 } as const;

const templateSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  group: z.enum(TEMPLATE_GROUPS),
  /** The clauses that it is written to meet, by framework. */
  clauses: z.record(z.string(), z.array(z.string())),
});
export type TemplateSummary = z.infer<typeof templateSummarySchema>;

const blankFieldSchema = z.object({
  id: z.string(),
  type: z.enum([...CHOSEN_BLANKS, ...TYPED_BLANKS]),
  label: z.string(),
  example: z.string().optional(),
  /** Empty for a blank that is typed. */
  choices: z.array(z.object({ value: z.string(), text: z.string() })),
  /** What fills it unless the person says otherwise. With none, the text shows the label in square brackets. */
  value: z.string().optional(),
});
export type BlankField = z.infer<typeof blankFieldSchema>;

/** Of a text that is edited in the portal: about 30 pages. */
export const MAX_EDITED_CHARACTERS = 100_000;

export const templatesSchema = z.object({ templates: z.array(templateSummarySchema) });
export type Templates = z.infer<typeof templatesSchema>;

/** `language` is the document's, which need not be the caller's. `values` are by blank. */
export const fillRequestSchema = z.object({
  id: z.string().min(1).max(100),
  language: z.enum(LANGUAGES).optional(),
  values: z.record(z.string().max(100), z.string().max(MAX_BLANK_CHARACTERS.passage)).default({}),
});
export type FillRequest = z.infer<typeof fillRequestSchema>;

export const filledTemplateSchema = z.object({
  title: z.string(),
  /** Markdown. */
  text: z.string(),
  blanks: z.array(blankFieldSchema),
});
export type FilledTemplate = z.infer<typeof filledTemplateSchema>;

export const docxRequestSchema = z.object({
  text: z.string().min(1).max(MAX_EDITED_CHARACTERS),
  language: z.enum(LANGUAGES).optional(),
});
