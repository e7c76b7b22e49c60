import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import type { Language } from '../../contract/languages.js';
import { packagePath } from '../package-path.js';
import { readContentFile } from './read-content-file.js';

const sentences = z.array(z.string().min(1));

const wordingSchema = z.strictObject({
  /** The plainest first, which is the one that is offered to click. */
  questions: sentences.min(1),
  /** States its own subject, and is true however the question was put. */
  answer: z.string().min(1),
  steps: sentences.min(1),
});
export type AnswerWording = z.infer<typeof wordingSchema>;

const entrySchema = wordingSchema
  .extend({
    /** Plain, terse, and a situation in everyday words. */
    questions: sentences.min(3),
    /** 1 is asked most. */
    demand: z.number().int().min(1).max(3),
    /** The word that answers `questions`. It is the other one for `opposites`. */
    leads: z.enum(['yes', 'no']).optional(),
    opposites: sentences.default([]),
    /** Alike in words, and not answered by this entry. */
    nearMisses: sentences.default([]),
    /** The country whose law it states. Left out, it is that of its subject, if that is a law. */
    jurisdiction: z
      .string()
      .regex(/^[A-Z]{2}$/)
      .optional(),
    /** As `FRAMEWORK:CLAUSE`. */
    clauses: sentences.default([]),
    /** Some of the answer is practice that no clause states. */
    practice: z.boolean().default(false),
    /** No official text was at hand to check it against. */
    unconfirmed: z.boolean().default(false),
  })
  .refine(
    ({ clauses, practice }) => practice || clauses.length > 0,
    'An entry cites a clause or is marked as practice',
  );
export type AnswerEntry = z.infer<typeof entrySchema>;

function readFolder<Entry>(language: Language, schema: z.ZodType<Entry>): Map<string, Entry> {
  const folder = packagePath(`content/answers/${language}`);
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  return new Map(
    files.flatMap((file) =>
      Object.entries(readContentFile(`${folder}/${file}`, z.record(z.string(), schema))).map(
        ([id, entry]): [string, Entry] => [`${basename(file, '.yaml')}/${id}`, entry],
      ),
    ),
  );
}

/** The written answers, by `SUBJECT/ID`. */
export const loadAnswerBank = (): Map<string, AnswerEntry> => readFolder('en', entrySchema);

const translations = new Map<Language, Map<string, AnswerWording>>();

/** Each language is read when it is first used. */
export function answerWording(key: string, language: Language): AnswerWording | undefined {
  if (language === 'en') return undefined;
  if (!translations.has(language)) translations.set(language, loadAnswerWordings(language));
  return translations.get(language)?.get(key);
}

export const loadAnswerWordings = (language: Exclude<Language, 'en'>): Map<string, AnswerWording> =>
  readFolder(language, wordingSchema);
