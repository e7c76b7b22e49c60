import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { type Language, parseLanguage } from '../../src/contract/languages.js';
import { THEN } from '../../src/engine/matching/understand-message.js';

export interface AskedExample {
  language: Language;
  text: string;
  /** The question that it follows. */
  before?: string;
  hold: string;
  /** Per entry that was read against it: Y or N (answers it with that word), A (answers it), P (in part) or U. */
  labels: Map<string, string>;
}

export const answers = (label: string | undefined): boolean => label === 'Y' || label === 'N' || label === 'A';

const rowsOf = (path: string): string[][] =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.includes('\t'))
    .map((line) => line.split('\t'));

export function readAsked(path: string): AskedExample[] {
  return rowsOf(path).map(([language = '', whole = '', hold = '', labels = '']) => {
    const [text = '', before] = whole.split(THEN).slice(-2).toReversed();
    const pairs = labels.split(' ').map((label) => label.split(':') as [string, string]);
    return { language: parseLanguage(language) ?? 'en', text, before, hold, labels: new Map(pairs) };
  });
}

/** The lines that the encoder was not trained on, as examples.py chooses them: the file's name and the two columns. */
export function readUntrained(folder: string): [name: string, first: string, text: string][] {
  const path = join(import.meta.dirname, folder);
  return readdirSync(path)
    .flatMap((file) =>
      rowsOf(join(path, file)).map(([first = '', text = '']): [string, string, string] => [
        file.split('.')[0] ?? '',
        first,
        text,
      ]),
    )
    .filter(([, , text]) => crc32(text) % 8 === 0);
}
