import type { Knowledge } from '../knowledge/knowledge.js';
import type { VectorSet } from '../models/stored-vectors.js';
import { type Reviewable, reviewableClauses } from './reviewable.js';

/** Every element's wording in the catalogue's order, then every reviewable clause's title. */
export function elementVectorSet(catalogue: Reviewable): VectorSet {
  const clauses = reviewableClauses(catalogue);
  const wordings = clauses.flatMap(({ elements }) => elements.map(({ wording }) => wording.replace(/[[\]]/g, '')));
  const texts = [...wordings, ...clauses.map(({ title }) => title)];
  return { name: `${catalogue.id}.elements`, model: 'multilingual', role: 'query', texts };
}

export function elementVectorSets({ catalogues }: Knowledge): VectorSet[] {
  return catalogues.map(elementVectorSet);
}
