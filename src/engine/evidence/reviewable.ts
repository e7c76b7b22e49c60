import { DOCUMENT_KINDS, type DocumentKind } from '../../contract/documents/document-kinds.js';
import type { Catalogue, Clause } from '../knowledge/catalogue-schema.js';

/** What a review needs of a catalogue. One with no id was recalled by a model, and is verified against nothing. */
export type Reviewable = Pick<Catalogue, 'name' | 'clauses' | 'themes'> & Partial<Catalogue>;

export function reviewableClauses(catalogue: Reviewable): Clause[] {
  return catalogue.clauses.filter((clause) => clause.elements.length > 0);
}

/** The kinds of document for which a catalogue expects at least one clause. */
export function kindsOf(catalogue: Reviewable): DocumentKind[] {
  const expected = new Set(reviewableClauses(catalogue).flatMap(({ documents }) => documents));
  return DOCUMENT_KINDS.filter((kind) => expected.has(kind) || (kind === 'manual' && !catalogue.checklistFor));
}
