import { z } from 'zod';
import { citationSchema } from '../chat/answer.js';
import { tableLayoutSchema } from '../documents/tables.js';
import { LANGUAGES } from '../languages.js';

export const standardSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  title: z.string(),
  edition: z.string(),
  summary: z.string(),
  link: z.string(),
  asOf: z.string(),
  checkedAgainst: citationSchema.shape.checkedAgainst,
  clauseCount: z.number(),
});
export type StandardSummary = z.infer<typeof standardSummarySchema>;

/** GET /api/standards/{id}. */
export const standardSchema = standardSummarySchema.extend({
  laterChanges: z.array(z.string()),
  themes: z.array(z.object({ title: z.string(), clauses: z.array(z.object({ id: z.string(), title: z.string() })) })),
});
export type StandardDetail = z.infer<typeof standardSchema>;

/** GET /api/standards/{id}/clause?id=… `language` is that of the title and requirement; the rest is in English. */
export const clausePageSchema = citationSchema.extend({
  language: z.enum(LANGUAGES),
  criticality: z.enum(['critical', 'high', 'medium', 'low']),
  onlyIf: z.string().optional(),
  points: z.array(z.object({ ref: z.string().optional(), text: z.string() })),
  elements: z.array(z.string()),
  mandatory: z.array(z.string()),
  evidence: z.array(z.string()),
  fix: z.string().optional(),
  related: z.array(citationSchema),
});
export type ClausePage = z.infer<typeof clausePageSchema>;

export const SOURCE_STATUSES = ['importing', 'ready', 'failed'] as const;

/** A text that the organisation imported. Its `id` names it wherever a standard's id is taken. */
export const ownSourceSchema = z.object({
  id: z.string(),
  name: z.string(),
  format: z.enum(['eur-lex', 'oscal', 'spreadsheet']),
  clauseCount: z.number(),
  /** Only a source that is `ready` is searched and reviewed against. */
  status: z.enum(SOURCE_STATUSES),
  /** From 0 to 1. */
  progress: z.number(),
  createdAt: z.string(),
});
export type OwnSource = z.infer<typeof ownSourceSchema>;

export const sourcePreviewSchema = z.object({
  /** Why the file would be refused. */
  problem: z.string().optional(),
  layout: tableLayoutSchema.optional(),
  clauseCount: z.number(),
  /** The first few, shortened. */
  clauses: z.array(z.object({ id: z.string(), title: z.string(), text: z.string() })),
});
export type SourcePreview = z.infer<typeof sourcePreviewSchema>;
