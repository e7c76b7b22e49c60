import { z } from 'zod';
import { LANGUAGES } from '../languages.js';
import { DOCUMENT_KINDS } from './document-kinds.js';

export const REVIEW_OBJECTIVES = ['overall', 'gap-analysis', 'gap-improvements', 'all'] as const;
export type ReviewObjective = (typeof REVIEW_OBJECTIVES)[number];

export const VERDICTS = ['met', 'partial', 'contradicted', 'missing', 'out_of_scope'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const STRENGTHS = ['excellent', 'strong', 'good', 'fair', 'partial', 'weak', 'poor'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Most critical first. */
export const CRITICALITIES = ['critical', 'high', 'medium', 'moderate', 'low'] as const;
export type Criticality = (typeof CRITICALITIES)[number];

const REVIEW_STAGES = ['reading', 'encoding', 'judging', 'consulting'] as const;
const reviewProgressSchema = z.object({ stage: z.enum(REVIEW_STAGES), done: z.number(), total: z.number() });
export type ReviewProgress = z.infer<typeof reviewProgressSchema>;

export const quoteSchema = z.object({
  /** Always `document.text.slice(start, end)`. */
  text: z.string(),
  /** Null where the file records no pages. */
  page: z.number().nullable(),
  heading: z.string().optional(),
  /** The line that opens its list, or its table's column titles. */
  lead: z.string().optional(),
  start: z.number(),
  end: z.number(),
  /** The passage around the quote is `before + text + after`; the document itself is not kept. */
  before: z.string(),
  after: z.string(),
  /** Whether the quote states the practice, only intends it, or denies it. */
  stance: z.enum(['affirms', 'plans', 'denies']),
  /** Which document it is from, where several were judged together. */
  file: z.string().optional(),
});
export type Quote = z.infer<typeof quoteSchema>;

const figureSchema = z.object({
  value: z.number(),
  /** `minute` to `year`, `character`, `bit`, `attempt`, `percent`, or `tls` for a protocol version. */
  unit: z.string().optional(),
  role: z.enum(['interval', 'deadline']).optional(),
  bound: z.enum(['atLeast', 'atMost']).optional(),
});

/**
 * Why a passage on the subject falls short: it gives no figure for a `limit` that is set, misses that limit, lies
 * beyond what auditors usually accept, holds an unfilled blank or an unticked box, or is only a plan.
 */
export const shortfallSchema = z.object({
  code: z.enum(['no_figure', 'limit', 'accepted', 'blank', 'unticked', 'plan']),
  limit: figureSchema.optional(),
  stated: figureSchema.optional(),
});
export type Shortfall = z.infer<typeof shortfallSchema>;

const elementFindingSchema = z.object({
  label: z.string(),
  status: z.enum(['found', 'partly', 'planned', 'contradicted', 'lacking']),
  doubtful: z.boolean().optional(),
  shortfall: shortfallSchema.optional(),
  /** The shortfall in the reader's language. */
  reason: z.string().optional(),
  /** Positions in the finding's `quotes`. A lacking element may have one, which touches on it without stating it. */
  quotes: z.array(z.number()),
});
export type ElementFinding = z.infer<typeof elementFindingSchema>;

export const findingSchema = z.object({
  clause: z.string(),
  title: z.string(),
  /** An id in the analysis's `themes`. */
  theme: z.string(),
  criticality: z.enum(CRITICALITIES),
  verdict: z.enum(VERDICTS),
  /** Shown as "Check this": the verdict rests on a reading that the judge is not sure of. */
  doubtful: z.boolean().optional(),
  /** Our summary of what the clause asks. */
  requirement: z.string(),
  /** For a duty that binds only some organisations: when it applies. */
  onlyIf: z.string().optional(),
  /** Whether it counts towards `overallScore`. */
  scored: z.boolean(),
  elements: z.array(elementFindingSchema),
  quotes: z.array(quoteSchema),
  /** Policy text for the elements not found, with [blanks]; absent if the objective leaves it out. */
  suggestedWording: z.string().optional(),
  judgedBy: z.enum(['local', 'model']),
});
export type Finding = z.infer<typeof findingSchema>;

/** `percent` counts a met clause as 1 and a partial one as ½, over `total`. */
export const tallySchema = z.object({
  percent: z.number(),
  total: z.number(),
  met: z.number(),
  partial: z.number(),
  contradicted: z.number(),
  missing: z.number(),
});
export type Tally = z.infer<typeof tallySchema>;

/** The specification's sections. `sections` lists those that the objective fills; the others are empty. */
const ANALYSIS_SECTIONS = ['strengths', 'improvements', 'nextSteps', 'coverage', 'gaps', 'suggestions'] as const;
export type AnalysisSection = (typeof ANALYSIS_SECTIONS)[number];

const NOTICE_CODES = [
  'off_topic',
  'checklist',
  'ocr',
  'unread',
  // Only in reviews that 0.1.0 stored.
  'words_only',
  'model_fallback',
  'no_catalogue',
  'instructions_ignored',
  'english_details',
  'english_catalogue',
] as const;
export type NoticeCode = (typeof NOTICE_CODES)[number];

export const analysisSchema = z.object({
  alignmentSummary: z.object({
    overallScore: z.number(),
    strengths: z.array(z.string()),
    improvements: z.array(z.string()),
    nextSteps: z.array(z.string()),
  }),
  clauseMapping: z.object({
    totalClauses: z.number(),
    addressedCount: z.number(),
    addressedClauses: z.array(
      z.object({
        clauseNumber: z.string(),
        clauseTitle: z.string(),
        strength: z.enum(STRENGTHS),
        coverage: z.string(),
      }),
    ),
  }),
  /** Most critical first. */
  gapHighlights: z.array(
    z.object({
      missingClause: z.string(),
      clauseTitle: z.string(),
      criticality: z.enum(CRITICALITIES),
      description: z.string(),
      suggestion: z.string(),
    }),
  ),
  guidedSuggestions: z.array(
    z.object({ area: z.string(), priority: z.enum(['high', 'medium', 'low']), recommendation: z.string() }),
  ),

  /** Every reviewable clause, in the standard's order. */
  findings: z.array(findingSchema),
  /** `id` is null for a standard that has no catalogue. */
  standard: z.object({ id: z.string().nullable(), name: z.string(), edition: z.string().optional() }),
  objective: z.enum(REVIEW_OBJECTIVES),
  sections: z.array(z.enum(ANALYSIS_SECTIONS)),
  /** The language of the sentences composed here. */
  language: z.enum(LANGUAGES),
  /** The result in a sentence or two, with the score's denominator. */
  summary: z.string(),
  /** Null if no kind was recognised; `options` are the kinds that this standard can score, for the user to choose from. */
  documentKind: z.object({
    id: z.enum(DOCUMENT_KINDS).nullable(),
    label: z.string(),
    chosenBy: z.enum(['detection', 'user']),
    options: z.array(z.object({ id: z.enum(DOCUMENT_KINDS), label: z.string() })),
  }),
  /** Over the scored clauses: `percent` is `overallScore` and `total` its denominator. */
  score: tallySchema,
  wholeStandard: tallySchema,
  /** Each over all of its reviewable clauses; `outOfScope` is the rest of `total`. */
  themes: z.array(tallySchema.extend({ id: z.string(), title: z.string(), outOfScope: z.number() })),
  offTopic: z.boolean(),
  document: z.object({
    pages: z.number(),
    language: z.enum(LANGUAGES),
    ocrPages: z.array(z.number()),
    unreadPages: z.array(z.number()),
  }),
  /** `words`: stored by 0.1.0, without the local models; `local`: with them; `model`: a configured model judged some or all clauses. */
  method: z.object({ judge: z.enum(['words', 'local', 'model']), description: z.string() }),
  /** What the reader should know before trusting the result, ready to show. */
  notices: z.array(z.object({ code: z.enum(NOTICE_CODES), text: z.string() })),
  /** Says that the clause summaries are model-written, and that a review describes a document and certifies nothing. */
  disclaimer: z.string(),
});
export type Analysis = z.infer<typeof analysisSchema>;
