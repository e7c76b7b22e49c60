import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordsOf } from '../../src/engine/documents/passages/passage-words.js';
import type { Passage } from '../../src/engine/documents/passages/split-passages.js';
import { elementKey, type KeyedElement } from './read-labels.js';
import { keyOf, type Policy } from './read-policies.js';

export interface Pair {
  policy: Policy;
  passage: number;
  element: KeyedElement;
}

const PAIRS_PER_SHEET = 400;

export function pairKey({ policy, passage, element }: Pair): string {
  const key = keyOf(policy.document, policy.document.passages[passage] as Passage);
  return [policy.file, key, elementKey(element)].join('\t');
}

/** Numbered passages under their claim, for a labeller who sees no score. `keys.tsv` maps the numbers back. */
export function writeSheets(folder: string, pairs: readonly Pair[]): void {
  mkdirSync(folder, { recursive: true });
  const ordered = pairs.toSorted(
    (a, b) => a.element.catalogue.id.localeCompare(b.element.catalogue.id) || a.element.position - b.element.position,
  );
  writeFileSync(join(folder, 'keys.tsv'), ordered.map(pairKey).join('\n'));
  for (let first = 0; first < ordered.length; first += PAIRS_PER_SHEET) {
    const lines = ordered.slice(first, first + PAIRS_PER_SHEET).map(({ policy, passage, element }, at, sheet) => {
      const { text, passages } = policy.document;
      const one = passages[passage] as Passage;
      const { label, wording } = element.element;
      const claim = element === sheet[at - 1]?.element ? '' : `\n## (${element.catalogue.name}) ${label}. ${wording}\n`;
      return `${claim}${first + at} ${one.heading ? `${one.heading} » ` : ''}${wordsOf(text, one)}`;
    });
    writeFileSync(join(folder, `sheet-${String(first / PAIRS_PER_SHEET).padStart(2, '0')}.txt`), lines.join('\n'));
  }
}

/** The rows for `labels/`, from `*.labels` files that hold answers such as `412S 413U`. */
export function collectLabels(folder: string): string[] {
  const keys = readFileSync(join(folder, 'keys.tsv'), 'utf8').split('\n');
  const answers = readdirSync(folder)
    .filter((name) => name.endsWith('.labels'))
    .flatMap((name) => [...readFileSync(join(folder, name), 'utf8').matchAll(/(\d+)([SPFCU])/g)]);
  return [...new Map(answers.map(([, number, label]) => [keys[Number(number)], label]))]
    .map(([key, label]) => `${key}\t${label}`)
    .sort();
}
