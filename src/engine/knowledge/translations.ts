import { existsSync } from 'node:fs';
import { z } from 'zod';
import { DOCUMENT_KINDS, type DocumentKind } from '../../contract/documents/document-kinds.js';
import type { Language } from '../../contract/languages.js';
import { packagePath } from '../package-path.js';
import type { Clause } from './catalogue-schema.js';
import type { Guide } from './guides.js';
import { readContentFile } from './read-content-file.js';

const text = z.string().trim().min(1);

const catalogueTranslationSchema = z.strictObject({
  summary: text,
  themes: z.record(z.string(), text),
  /** Per clause id: its title and its requirement. */
  clauses: z.record(z.string(), z.tuple([text, text])),
});

/** Per clause id, what a review says to do. It is a file of its own, so that answering a question need not read it. */
const adviceTranslationSchema = z.record(
  z.string(),
  z.strictObject({
    /** Each element's label and wording. */
    elements: z.array(z.tuple([text, text])),
    fix: text,
    evidence: z.array(text),
    onlyIf: text.optional(),
  }),
);

const guideTranslationsSchema = z.record(
  z.string(),
  z.strictObject({
    title: text,
    lead: text,
    steps: z.array(text),
    practice: z.array(text).default([]),
    questions: z.array(text).min(1),
  }),
);

export type CatalogueTranslation = z.infer<typeof catalogueTranslationSchema>;
export type GuideTranslation = z.infer<typeof guideTranslationsSchema>[string];

const files = new Map<string, unknown>();

/** Each file is read when its language is first used. */
function readTranslation<Schema extends z.ZodType>(
  language: Language,
  name: string,
  schema: Schema,
): z.output<Schema> | undefined {
  // An organisation's own catalogue has an id of its choosing, which must never become a path.
  if (language === 'en' || !/^[a-z0-9-]+$/.test(name)) return undefined;
  const key = `${language}/${name}`;
  if (!files.has(key)) {
    const path = packagePath(`content/translations/${key}.yaml`);
    files.set(key, existsSync(path) ? readContentFile(path, schema) : undefined);
  }
  return files.get(key) as z.output<Schema> | undefined;
}

export function catalogueTranslation(framework: string, language: Language): CatalogueTranslation | undefined {
  return readTranslation(language, framework, catalogueTranslationSchema);
}

export function guideTranslation(guide: Guide, language: Language): GuideTranslation | undefined {
  return readTranslation(language, 'guides', guideTranslationsSchema)?.[guide.id];
}

export interface ClauseText {
  title: string;
  requirement: string;
  /** The language that these two are in: English where no translation exists. */
  language: Language;
}

export function clauseText(clause: Clause, language: Language): ClauseText {
  const found = catalogueTranslation(clause.framework, language)?.clauses[clause.id];
  const [title, requirement] = found ?? [clause.title, clause.requirement];
  return { title, requirement, language: found ? language : 'en' };
}

export type ClauseAdvice = Pick<Clause, 'fix' | 'evidence' | 'onlyIf'> & {
  elements: { label: string; wording: string }[];
};

export function adviceTranslation(
  framework: string,
  language: Language,
): z.infer<typeof adviceTranslationSchema> | undefined {
  return readTranslation(language, `${framework}-advice`, adviceTranslationSchema);
}

/** In English where no translation exists. */
export function clauseAdvice(clause: Clause, language: Language): ClauseAdvice {
  const found = adviceTranslation(clause.framework, language)?.[clause.id];
  return found ? { ...found, elements: found.elements.map(([label, wording]) => ({ label, wording })) } : clause;
}

const kindNamesSchema = z.record(z.enum(DOCUMENT_KINDS), z.array(text));

/** The phrases by which a title in this language names a kind of document. */
export function kindNamesIn(kind: DocumentKind, language: Language): string[] {
  return readTranslation(language, 'document-kinds', kindNamesSchema)?.[kind] ?? [];
}
