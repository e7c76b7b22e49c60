import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordsOf } from '../../src/engine/documents/passages/passage-words.js';
import type { TrainingPair } from './build-pairs.js';
import { isKeptAside, keyOf, type PolicyText } from './read-policies.js';

const FOLDER = join(import.meta.dirname, 'questions');

/** Kept aside for fit-rows.ts, which fits a row's answer as a whole. */
export const ROW_SHEETS = ['12', '13'];

export const isRow = ({ source }: TrainingPair): boolean => source.startsWith('round-questions');

/** The cells are a questionnaire's row, its answer where one was given, and then for each passage its file, key and label. */
export const questionRows = (): { sheet: string; cells: string[] }[] =>
  readdirSync(FOLDER)
    .sort()
    .flatMap((name) =>
      readFileSync(join(FOLDER, name), 'utf8')
        .trim()
        .split('\n')
        .map((row) => ({ sheet: name.replace(/\D/g, '').padStart(2, '0'), cells: row.split('\t') })),
    );

export function readQuestions(policies: readonly PolicyText[]): TrainingPair[] {
  const passages = new Map(
    policies.flatMap(({ file, document }) =>
      document.passages.map((one) => {
        const inContext = { heading: one.heading, passage: wordsOf(document.text, one) };
        return [`${file} ${keyOf(document, one)}`, inContext] as const;
      }),
    ),
  );
  return questionRows().flatMap(({ sheet, cells: [claim = '', ...labelled] }) => {
    return labelled.flatMap((cell): TrainingPair | [] => {
      const [file = '', key, label = ''] = cell.split(' ');
      const found = passages.get(`${file} ${key}`);
      const keptAside = isKeptAside(file) ? 'organisation' : undefined;
      return found ? { source: `round-questions-${sheet}`, claim, ...found, label, keptAside } : [];
    });
  });
}
