import type { Language } from '../../contract/languages.js';
import { wordsOf } from '../documents/passages/passage-words.js';
import type { Passage } from '../documents/passages/split-passages.js';
import type { EncodedDocument } from '../evidence/encode-document.js';
import { createMatrix, packVector, type VectorMatrix } from '../models/vector-matrix.js';
import { searchTerms } from '../text/search-terms.js';

/** A library document, ready to be searched for an answer. */
export interface SearchableDocument {
  id: string;
  name: string;
  text: string;
  language: Language;
  passages: Passage[];
  /** Per word: the passages that hold it, themselves or in their heading. */
  postings: Map<string, number[]>;
  /** One row per passage. */
  matrix: VectorMatrix;
}

export function indexDocument(id: string, name: string, document: EncodedDocument): SearchableDocument {
  const { text, language, passages, vectors } = document;
  const postings: SearchableDocument['postings'] = new Map();
  for (const [at, passage] of passages.entries()) {
    for (const term of new Set(searchTerms(`${passage.heading ?? ''} ${wordsOf(text, passage)}`, language))) {
      const holders = postings.get(term) ?? [];
      postings.set(term, holders);
      holders.push(at);
    }
  }
  return { id, name, text, language, passages, postings, matrix: createMatrix(vectors.passages.map(packVector)) };
}
