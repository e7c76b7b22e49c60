import type { Language } from '../../contract/languages.js';
import { createMatrix, packVector, type VectorMatrix } from '../models/vector-matrix.js';
import type { EncodedDocument } from '../review/encode-document.js';
import { englishTerms } from '../review/english-terms.js';
import type { Passage } from '../review/split-passages.js';
import { wordsOf } from '../review/subject-of.js';
import { foldText } from '../text/fold-text.js';
import { searchTerms } from '../text/search-terms.js';

/** A library document, ready to be searched for an answer. */
export interface SearchableDocument {
  id: string;
  name: string;
  text: string;
  language: Language;
  passages: Passage[];
  /** Per word: the passages that hold it, with 1 for their own words and less for a heading's or the title's. */
  postings: Map<string, Map<number, number>>;
  /** One row per passage. */
  matrix: VectorMatrix;
}

const WEIGHTS = { title: 0.5, heading: 0.8, own: 1 };
/** How far a passage's meaning is read together with its heading's. */
const HEADING_SHARE = 0.35;

/** A text's own words and, for another language than English, the English words that the glossary gives for them. */
export function termsOf(text: string, language: Language): string[] {
  const own = searchTerms(text, language);
  return language === 'en' ? own : [...own, ...englishTerms(foldText(text), language).flat()];
}

function matrixOf({ passages, headings, vectors }: EncodedDocument): VectorMatrix {
  const above = new Map(headings.map((heading, at) => [heading, vectors.headings[at]]));
  const rows = vectors.passages.map((own, at) => {
    const heading = above.get(passages[at]?.heading ?? '');
    return packVector(heading ? own.map((value, place) => value + HEADING_SHARE * (heading[place] as number)) : own);
  });
  return createMatrix(rows);
}

export function indexDocument(id: string, name: string, document: EncodedDocument): SearchableDocument {
  const { text, language, passages, titles, headings } = document;
  const ofTitle = termsOf(`${titles[0] ?? ''} ${name.replace(/\.\w+$/, '')}`, language);
  const ofHeading = new Map(headings.map((heading) => [heading, termsOf(heading, language)]));
  const postings: SearchableDocument['postings'] = new Map();
  for (const [at, passage] of passages.entries()) {
    const fields: [number, string[]][] = [
      [WEIGHTS.title, ofTitle],
      [WEIGHTS.heading, ofHeading.get(passage.heading ?? '') ?? []],
      [WEIGHTS.own, termsOf(wordsOf(text, passage), passage.language)],
    ];
    for (const [weight, terms] of fields) {
      for (const term of terms) postings.set(term, (postings.get(term) ?? new Map()).set(at, weight));
    }
  }
  return { id, name, text, language, passages, postings, matrix: matrixOf(document) };
}
