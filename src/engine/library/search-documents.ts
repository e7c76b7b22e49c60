import type { Language } from '../../contract/languages.js';
import type { Passage } from '../documents/passages/split-passages.js';
import { highest, searchWeights } from '../evidence/rank-elements.js';
import type { Models } from '../models/models.js';
import { similarities } from '../models/vector-matrix.js';
import { searchTerms } from '../text/search-terms.js';
import type { SearchableDocument } from './index-document.js';

export interface Hit {
  document: SearchableDocument;
  passage: Passage;
  score: number;
}

export interface DocumentQuery {
  text: string;
  language: Language;
}

/** Per word of the question: how rare it is among the library's passages, scaled so that all add up to 1. */
function weighTerms(documents: readonly SearchableDocument[], terms: readonly string[]): Map<string, number> {
  const passages = documents.reduce((sum, document) => sum + document.passages.length, 0);
  const holders = (term: string): number =>
    documents.reduce((sum, { postings }) => sum + (postings.get(term)?.length ?? 0), 0);
  const rarities = [...new Set(terms)].map((term) => [term, Math.log(1 + passages / (holders(term) + 1))] as const);
  const total = rarities.reduce((sum, [, rarity]) => sum + rarity, 0);
  return new Map(rarities.map(([term, rarity]) => [term, rarity / total]));
}

/** The passages for the judge to read, the likeliest first. Meaning and words are weighed as they are in a review. */
export async function searchDocuments(
  models: Models,
  documents: readonly SearchableDocument[],
  { text }: DocumentQuery,
  count: number,
): Promise<Hit[]> {
  const [vector] = await models.embed('evidence', [text], { role: 'query' });
  const { weights } = searchWeights();
  // Stemmed as each document's language, a question in another still finds shared words such as "TLS".
  const languages = new Set(documents.map(({ language }) => language));
  const terms = new Map(
    [...languages].map((language) => [language, weighTerms(documents, searchTerms(text, language))]),
  );
  const hits = documents.flatMap((document) => {
    const scores = similarities(document.matrix, vector as Float32Array).map((cosine) => weights.meaning * cosine);
    for (const [term, share] of terms.get(document.language) ?? []) {
      for (const at of document.postings.get(term) ?? []) scores[at] = (scores[at] as number) + weights.words * share;
    }
    return highest(scores, count).map((at) => ({
      document,
      passage: document.passages[at] as Passage,
      score: scores[at] as number,
    }));
  });
  return hits.sort((a, b) => b.score - a.score).slice(0, count);
}
