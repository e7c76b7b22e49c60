import type { Clause } from '../../knowledge/catalogue-schema.js';
import type { ScoredItem } from '../../knowledge/search-corpora.js';
import { searchTerms } from '../../text/search-terms.js';
import type { Match } from './reference.js';

const knownWords = new WeakMap<Clause, Set<string>[]>();

function wordsOf(clause: Clause, texts: readonly string[]): Set<string>[] {
  const words = knownWords.get(clause) ?? texts.map((text) => new Set(searchTerms(text)));
  knownWords.set(clause, words);
  return words;
}

/** Scores each statement of a hit by meaning, and by the words it shares with the question. */
export function rankStatements(hit: ScoredItem<Clause>, terms: readonly string[]): Match {
  const { item: clause, english, multilingual } = hit;
  const texts = [clause.requirement, ...clause.points.map(({ text }) => text)];
  const words = terms.length > 0 ? wordsOf(clause, texts) : [];
  // A word that every statement holds tells none of them apart.
  const weights = [...new Set(terms)].map((term) => ({ term, holders: words.filter((held) => held.has(term)).length }));
  const total = weights.reduce((sum, { holders }) => sum + (holders ? 1 / holders : 0), 0.5);

  const relevance = texts.map((_text, at) => {
    const meaning = english ? (english.statements[at] ?? 0) * 6 : (multilingual?.statements[at] ?? 0) * 1.5;
    const shared = weights.reduce((sum, { term, holders }) => sum + (words[at]?.has(term) ? 1 / holders : 0), 0);
    return meaning + (0.5 * shared) / total;
  });
  return { clause, relevance };
}
