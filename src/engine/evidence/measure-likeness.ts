import { wordsOf } from '../documents/passages/passage-words.js';
import type { Models } from '../models/models.js';
import { loadVectors } from '../models/stored-vectors.js';
import { createMatrix, packVector, similarities, type VectorMatrix } from '../models/vector-matrix.js';
import { searchTerms } from '../text/search-terms.js';
import { elementIndex } from './element-index.js';
import { elementVectorSet } from './element-vector-sets.js';
import type { EncodedDocument } from './encode-document.js';
import type { Reviewable } from './reviewable.js';

/** What is known of a passage and an element before the judge reads them. Meanings are cosines. */
export const SIGNALS = [
  'meaning',
  'meaningOfClause',
  'words',
  'headingMeaning',
  'headingMeaningOfClause',
  'headingWords',
  'titleMeaningOfClause',
  'titleWords',
] as const;
export type Signal = (typeof SIGNALS)[number];

/** Each signal's value for every element of the catalogue. */
export type Likeness = Record<Signal, Float32Array>;

const matrices = new WeakMap<Reviewable, VectorMatrix>();

/** An imported or recalled catalogue comes from a user, so its vectors never reach the disk cache. */
async function encodeElements(models: Models, catalogue: Reviewable): Promise<VectorMatrix> {
  const set = elementVectorSet(catalogue);
  if (catalogue.own) return catalogue.own.loadVectors(set);
  if (catalogue.id) return loadVectors(models, set);
  return createMatrix((await models.embed(set.model, set.texts, { role: set.role })).map(packVector));
}

/** Returns the function that measures the passage at a position against every element. */
export async function measureLikeness(
  models: Models,
  document: EncodedDocument,
  catalogue: Reviewable,
): Promise<(passage: number) => Likeness> {
  const matrix = matrices.get(catalogue) ?? (await encodeElements(models, catalogue));
  matrices.set(catalogue, matrix);
  const { elements, postings } = elementIndex(catalogue);
  const { text, language, passages, headings, titles, vectors } = document;

  function measure(words: string, vector?: Float32Array): Record<'meaning' | 'ofClause' | 'words', Float32Array> {
    const cosines = vector ? similarities(matrix, vector) : new Float32Array(matrix.scales.length);
    const shared = new Float32Array(elements.length);
    for (const term of new Set(searchTerms(words, language))) {
      for (const [element, weight] of postings(language).get(term) ?? [])
        shared[element] = (shared[element] ?? 0) + weight;
    }
    return {
      meaning: cosines.subarray(0, elements.length),
      ofClause: Float32Array.from(elements, ({ clauseAt }) => cosines[elements.length + clauseAt] ?? 0),
      words: shared.map(Math.sqrt),
    };
  }
  const headingVectors = new Map(headings.map((heading, at) => [heading, vectors.headings[at]]));
  const measureHeading = (heading = '') => ({ heading, ...measure(heading, headingVectors.get(heading)) });
  const title = measureHeading(titles[0]);
  let above = title;

  return (at) => {
    const passage = passages[at];
    if (above.heading !== (passage?.heading ?? '')) above = measureHeading(passage?.heading);
    const own = measure(passage ? wordsOf(text, passage) : '', vectors.passages[at]);
    return {
      meaning: own.meaning,
      meaningOfClause: own.ofClause,
      words: own.words,
      headingMeaning: above.meaning,
      headingMeaningOfClause: above.ofClause,
      headingWords: above.words,
      titleMeaningOfClause: title.ofClause,
      titleWords: title.words,
    };
  };
}
