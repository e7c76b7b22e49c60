import type { Language } from '../../contract/languages.js';
import type { Passage } from '../documents/passages/split-passages.js';
import { searchWeights } from '../evidence/rank-elements.js';
import { bestPositions } from '../knowledge/best-positions.js';
import { scanRows } from '../knowledge/scan-rows.js';
import type { Models } from '../models/models.js';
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

const countPassages = (documents: readonly SearchableDocument[]): number =>
  documents.reduce((sum, { passages }) => sum + passages.length, 0);

/** Per word of the question: how rare it is among the library's passages, scaled so that all add up to 1. */
function weighTerms(documents: readonly SearchableDocument[], terms: readonly string[]): Map<string, number> {
  const passages = countPassages(documents);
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
  const scores = new Float32Array(countPassages(documents));
  let end = 0;
  const starts = documents.map(({ matrix, postings, passages, language }) => {
    const start = end;
    end += passages.length;
    const cosines = scanRows(matrix, vector as Float32Array);
    for (let at = start; at < end; at++) scores[at] = weights.meaning * (cosines[at - start] as number);
    for (const [term, share] of terms.get(language) ?? []) {
      for (const at of postings.get(term) ?? [])
        scores[start + at] = (scores[start + at] as number) + weights.words * share;
    }
    return start;
  });
  return bestPositions(scores, count).map((at) => {
    const place = starts.findLastIndex((start) => start <= at);
    const document = documents[place] as SearchableDocument;
    return {
      document,
      passage: document.passages[at - (starts[place] as number)] as Passage,
      score: scores[at] as number,
    };
  });
}
