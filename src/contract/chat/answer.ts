import { z } from 'zod';

export const citationSchema = z.object({
  framework: z.string(),
  clause: z.string(),
  title: z.string(),
  /** The framework as people write it, such as "ISO 27001". */
  frameworkName: z.string(),
  /** Our summary of the clause, not its official text. */
  excerpt: z.string(),
  /** The publisher's page. */
  link: z.string(),
  /** `own-text`: the excerpt is quoted from a text that the organisation imported. */
  checkedAgainst: z.enum(['official-text', 'partly-official-text', 'clause-index', 'own-text']),
});
export type Citation = z.infer<typeof citationSchema>;

/** A page that a web search found. Nobody has checked it, so it is shown apart from the clauses. */
export const webResultSchema = z.object({ title: z.string(), url: z.string(), snippet: z.string() });
export type WebResult = z.infer<typeof webResultSchema>;

const documentPassageSchema = z.object({
  documentId: z.string(),
  documentName: z.string(),
  page: z.number().nullable(),
  heading: z.string().optional(),
  text: z.string(),
});
export type DocumentPassage = z.infer<typeof documentPassageSchema>;

export const PRIORITIES = ['critical', 'high', 'medium', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

const riskSchema = z.object({
  score: z.number(),
  priority: z.enum(PRIORITIES),
  reasons: z.array(z.string()),
  hold: z.boolean(),
});
export type Risk = z.infer<typeof riskSchema>;

/** `nearest` says that it has no direct answer, and shows what comes closest. `none` declines, and cites nothing. */
export const fitSchema = z.enum(['answer', 'nearest', 'none']);
export type Fit = z.infer<typeof fitSchema>;

/** `fallback` is a catalogue answer given because the configured model could not be used. */
export const answerOriginSchema = z.enum(['catalogue', 'model', 'fallback']);
export type AnswerOrigin = z.infer<typeof answerOriginSchema>;

/** Exactly what was sent to one outside service. */
export const outboundRecordSchema = z.object({
  service: z.enum(['chat-model', 'web-search', 'speech']),
  text: z.string(),
});
export type OutboundRecord = z.infer<typeof outboundRecordSchema>;

const ANSWER_STAGES = ['masking', 'searching', 'writing', 'checking'] as const;
export type AnswerStage = (typeof ANSWER_STAGES)[number];
