import type { Knowledge } from '../knowledge/knowledge.js';
import type { VectorSet } from '../models/stored-vectors.js';
import { elementIndex } from './element-index.js';
import { type Reviewable, reviewableClauses } from './reviewable.js';

/** Every element's claim in the catalogue's order, then every reviewable clause's title. */
export function elementVectorSet(catalogue: Reviewable): VectorSet {
  const clauses = reviewableClauses(catalogue);
  const claims = elementIndex(catalogue).elements.map(({ claim }) => claim.text);
  const texts = [...claims, ...clauses.map(({ title }) => title)];
  return { name: `${catalogue.id}.elements`, model: 'evidence', role: 'query', texts };
}

export function elementVectorSets({ catalogues }: Knowledge): VectorSet[] {
  return catalogues.map(elementVectorSet);
}
