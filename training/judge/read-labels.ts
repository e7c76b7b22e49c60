import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { elementIndex, type IndexedElement } from '../../src/engine/evidence/element-index.js';
import type { Catalogue } from '../../src/engine/knowledge/catalogue-schema.js';
import { keyOf, type Policy, type PolicyText } from './read-policies.js';

export interface KeyedElement extends IndexedElement {
  catalogue: Catalogue;
  /** Its position in the catalogue's element index. */
  position: number;
}

export interface Labelled<Read = Policy> {
  round: string;
  policy: Read;
  /** A position among the document's passages. */
  passage: number;
  element: KeyedElement;
  label: string;
}

export const elementKey = ({ clause, elementAt }: IndexedElement): string =>
  `${clause.framework}:${clause.id}#${elementAt + 1}`;

export function elementsByKey(catalogues: readonly Catalogue[]): Map<string, KeyedElement> {
  const all = catalogues.flatMap((catalogue) =>
    elementIndex(catalogue).elements.map((element, position) => ({ ...element, catalogue, position })),
  );
  return new Map(all.map((element) => [elementKey(element), element]));
}

/** The rows of `labels/`: file, passage key, element key, label. A later round's label replaces an earlier one. */
export function readLabels<Read extends PolicyText>(
  policies: readonly Read[],
  catalogues: readonly Catalogue[],
): Labelled<Read>[] {
  const elements = elementsByKey(catalogues);
  const passages = new Map(
    policies.flatMap((policy) =>
      policy.document.passages.map(
        (one, passage) => [`${policy.file} ${keyOf(policy.document, one)}`, { policy, passage }] as const,
      ),
    ),
  );
  const folder = join(import.meta.dirname, 'labels');
  const labelled = new Map<string, Labelled<Read>>();
  const files = new Set<string | undefined>(policies.map(({ file }) => file));
  let lost = 0;
  for (const name of readdirSync(folder).sort()) {
    for (const row of readFileSync(join(folder, name), 'utf8').trim().split('\n')) {
      const [file, key, claim = '', label = ''] = row.split('\t');
      const [place, element] = [passages.get(`${file} ${key}`), elements.get(claim)];
      if (place && element)
        labelled.set(`${file} ${key} ${claim}`, { round: name.replace('.tsv', ''), ...place, element, label });
      else if (files.has(file)) lost += 1;
    }
  }
  if (lost > 0) console.error(`${lost} labels name a passage or an element that no longer exists.`);
  return [...labelled.values()];
}
