import { z } from 'zod';
import { DOCUMENT_KINDS } from '../../contract/documents/document-kinds.js';
import { LANGUAGES } from '../../contract/languages.js';
import type { VectorSet } from '../models/stored-vectors.js';
import type { VectorMatrix } from '../models/vector-matrix.js';

const text = z.string().trim().min(1);
const slug = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/);
export const clauseKeySchema = z.string().regex(/^[a-z0-9-]+:\S.*$/, 'expected "framework:clause id"');

/** One separate thing that a document must show for a clause to count as met. */
const elementSchema = z.strictObject({
  label: text,
  /** A sentence as a real policy would put it, with [blanks]: both the model for evidence and the suggested fix. */
  wording: text,
  /** A figure that the standard itself sets, such as "within 72 hours". A passage that breaks it contradicts. */
  limit: text.optional(),
  /** Where the standard sets none: the most that auditors usually accept. A passage beyond it is only a part. */
  accepted: text.optional(),
  /** Phrases that evidence often holds. They help search to propose a passage, and decide nothing. */
  cues: z.array(text).min(2),
});

export const clauseSchema = z
  .strictObject({
    id: text,
    title: text,
    theme: slug,
    /** Its first sentence stands alone as the direct answer. */
    requirement: text,
    /** Facts that the requirement leaves out, each standing alone, with the paragraph that holds it. */
    points: z.array(z.strictObject({ ref: text.optional(), text })).default([]),
    /** Empty where the clause asks nothing of an organisation; such a clause is answered but never reviewed. */
    elements: z.array(elementSchema).default([]),
    /** For a duty that binds only some organisations: when it applies. Silence on it is then no gap. */
    onlyIf: text.optional(),
    criticality: z.enum(['critical', 'high', 'medium', 'low']),
    documents: z.array(z.enum(DOCUMENT_KINDS)).default([]),
    /** Documents or records that the clause itself makes compulsory. */
    mandatory: z.array(text).default([]),
    evidence: z.array(text).default([]),
    fix: text.optional(),
    questions: z.array(text).min(2),
    keywords: z.array(text).default([]),
    related: z.array(clauseKeySchema).default([]),
  })
  .refine(
    (clause) => clause.elements.length === 0 || (clause.fix && clause.documents.length && clause.evidence.length),
    'a clause with elements needs documents, evidence and a fix',
  );

export const catalogueHeadSchema = z.strictObject({
  id: slug,
  name: text,
  title: text,
  edition: text,
  kind: z.enum(['law', 'standard', 'framework', 'checklist']),
  /** For a checklist: the catalogue it details, and the kind of document that it replaces that catalogue for. */
  checklistFor: z.strictObject({ framework: slug, document: z.enum(DOCUMENT_KINDS) }).optional(),
  aliases: z.record(z.enum(LANGUAGES), z.array(text).min(1)),
  link: z.url(),
  asOf: z.iso.date(),
  checkedAgainst: z.enum(['official-text', 'partly-official-text', 'clause-index']),
  summary: text,
  laterChanges: z.array(text),
  themes: z.array(z.strictObject({ id: slug, title: text })).min(1),
  /** The themes whose clauses nobody may exclude, unless one has an `onlyIf`. Any other theme is then an annex of controls. */
  compulsoryThemes: z.array(slug).optional(),
  /** The themes that an organisation takes into its scope or leaves out, each as a whole. */
  optionalThemes: z.array(slug).optional(),
  /** For a law: the number of each chapter's first article. */
  chapters: z.array(z.int().positive()).optional(),
  /** Ids from an earlier edition that people still type, and where their subject went. */
  formerClauses: z.strictObject({ edition: text, moved: z.record(text, z.array(text)) }).optional(),
});

export type ClauseElement = z.infer<typeof elementSchema>;
export type Clause = z.infer<typeof clauseSchema> & { framework: string };
export type Catalogue = z.infer<typeof catalogueHeadSchema> & {
  clauses: Clause[];
  /** Set on a text that an organisation imported: it is quoted, and its vectors stay out of the shared cache. */
  own?: { loadVectors(set: VectorSet): Promise<VectorMatrix> };
};
