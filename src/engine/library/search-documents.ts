import type { Language } from '../../contract/languages.js';
import type { Models } from '../models/models.js';
import { similarities } from '../models/vector-matrix.js';
import { englishTerms } from '../review/english-terms.js';
import type { Passage } from '../review/split-passages.js';
import { isCommonWord } from '../text/detect-language.js';
import { foldText } from '../text/fold-text.js';
import { searchTerms } from '../text/search-terms.js';
import type { SearchableDocument } from './index-document.js';

export interface Hit {
  document: SearchableDocument;
  passage: Passage;
  /** Meaning and shared words together, from 0 to about 1. */
  score: number;
}

export interface DocumentQuery {
  text: string;
  /** The question without its ways of asking. */
  topic: string;
  language: Language;
  /** For a question of how often, or of how long or how many. */
  wants?: keyof typeof FORMS;
}

const RESULTS = 16;
const WORDS_SHARE = 0.4;
const LIST_PENALTY = 0.1;
const FORMS = {
  frequency: {
    shown: /\b(?:(?:dai|hour|night|week|month|quarter|year|annual)ly|every|once|twice|per year)\b/i,
    bonus: 0.15,
  },
  figure: { shown: /\d/, bonus: 0.05 },
};

/** Each of the question's words, as the terms that may stand for it in this document. */
function wordsFor({ language }: SearchableDocument, text: string, asked: Language): string[][] {
  if (language === asked) return [...new Set(searchTerms(text, asked))].map((term) => [term]);
  const meaningful = foldText(text).replace(/\p{Script=Latin}+/gu, (word) => (isCommonWord(word, asked) ? '' : word));
  return englishTerms(meaningful.replace(/ +/g, ' '), asked).filter((terms) => terms.length > 0);
}

/** Rarity counts documents and not passages: "password" is on every line of the one document that is about it. */
function measureRarity(documents: readonly SearchableDocument[]): (terms: string[]) => number {
  const known = new Map<string, number>();
  return (terms) => {
    const key = terms.join();
    const holders = known.get(key) ?? documents.filter(({ postings }) => terms.some((it) => postings.has(it))).length;
    known.set(key, holders);
    return 1 + Math.log((documents.length + 1) / (holders + 1));
  };
}

/** Per passage, the share of the question's words that it holds. */
function coverageOf(
  document: SearchableDocument,
  words: string[][],
  rarity: (terms: string[]) => number,
): Float32Array {
  const coverage = new Float32Array(document.passages.length);
  const total = words.reduce((sum, terms) => sum + rarity(terms), 0);
  for (const terms of words) {
    const held = new Map<number, number>();
    for (const [at, weight] of terms.flatMap((term) => [...(document.postings.get(term) ?? [])])) {
      held.set(at, Math.max(weight, held.get(at) ?? 0));
    }
    for (const [at, weight] of held) coverage[at] = (coverage[at] as number) + (weight * rarity(terms)) / total;
  }
  return coverage;
}

/** A rule is a sentence: a table row or a run of topics only names the subject, unless it holds the figure asked for. */
function weighForm(
  { text }: SearchableDocument,
  { start, end, isOutline }: Passage,
  wants: DocumentQuery['wants'],
): number {
  const words = text.slice(start, end);
  if (wants && FORMS[wants].shown.test(words)) return FORMS[wants].bonus;
  return isOutline || words.includes(' | ') ? -LIST_PENALTY : 0;
}

/** The passages that come closest to a question, the best first. */
export async function searchDocuments(
  models: Models,
  documents: readonly SearchableDocument[],
  { text, topic, language, wants }: DocumentQuery,
): Promise<Hit[]> {
  const [vector] = await models.embed('multilingual', [text], { role: 'query' });
  const rarity = measureRarity(documents);
  const scored = documents.flatMap((document) => {
    const cosines = similarities(document.matrix, vector as Float32Array);
    const scores = coverageOf(document, wordsFor(document, topic, language), rarity).map((share, at) => {
      const fit = (1 - WORDS_SHARE) * (cosines[at] as number) + WORDS_SHARE * share;
      return share > 0 ? fit + weighForm(document, document.passages[at] as Passage, wants) : fit;
    });
    const least = scores.toSorted().at(-RESULTS) ?? -1;
    return document.passages.flatMap((passage, at) =>
      (scores[at] as number) >= least ? { document, passage, score: scores[at] as number } : [],
    );
  });
  return scored.sort((a, b) => b.score - a.score).slice(0, RESULTS);
}
