import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordsOf } from '../../src/engine/documents/passages/passage-words.js';
import type { TrainingPair } from './build-pairs.js';
import { isKeptAside, keyOf, type Policy } from './read-policies.js';

const FOLDER = join(import.meta.dirname, 'questions');

/** The rows of `questions/`: a questionnaire's row, and then for each passage its file, key and label. */
export function readQuestions(policies: readonly Policy[]): TrainingPair[] {
  const passages = new Map(
    policies.flatMap(({ file, document }) =>
      document.passages.map((one) => {
        const inContext = { heading: one.heading, passage: wordsOf(document.text, one) };
        return [`${file} ${keyOf(document, one)}`, inContext] as const;
      }),
    ),
  );
  const rows = readdirSync(FOLDER)
    .sort()
    .flatMap((name) => readFileSync(join(FOLDER, name), 'utf8').trim().split('\n'));
  return rows.flatMap((row) => {
    const [claim = '', ...labelled] = row.split('\t');
    return labelled.flatMap((cell): TrainingPair | [] => {
      const [file = '', key, label = ''] = cell.split(' ');
      const found = passages.get(`${file} ${key}`);
      const keptAside = isKeptAside(file) ? 'organisation' : undefined;
      return found ? { source: 'round-questions', claim, ...found, label, keptAside } : [];
    });
  });
}
