import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../src/contract/languages.js';
import { type Example, type Piece, plain } from './example.js';

const FOLDER = join(import.meta.dirname, 'sentences');
const LABELS: Record<string, Piece['label']> = { P: 'PERSON', A: 'ADDRESS', O: 'ORG', L: 'PLACE' };

/** One sentence a line, with its entities marked as `⟦P name⟧`. */
export function readSentences(language: Language): Example[] {
  const files = readdirSync(FOLDER).filter((name) => name.startsWith(`${language}-`));
  const lines = files.sort().flatMap((name) => readFileSync(join(FOLDER, name), 'utf8').split('\n'));
  return lines
    .filter(Boolean)
    .map((line) =>
      line
        .split(/⟦([^⟧]*)⟧/)
        .map((part, at) => (at % 2 ? { label: LABELS[part.charAt(0)] ?? 'IGNORE', text: part.slice(2) } : plain(part))),
    );
}
