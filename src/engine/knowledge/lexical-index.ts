import type { Language } from '../../contract/languages.js';
import { searchTerms } from '../text/search-terms.js';
import type { Corpus, SearchableText } from './corpus.js';
import { perCorpus } from './per-corpus.js';

// BM25 with field weights. It is written out here because a word's rarity must be counted over whichever corpora are
// searched together ("personal" is rare in ISO 9001 and everywhere in the GDPR), and search libraries fix it per index.
const SATURATION = 1.6;
const LENGTH_EFFECT = 0.6;

/** Per word: the entries that hold it, and how strongly, from 0 to 1. */
type Postings = Map<string, { entries: number[]; strengths: number[] }>;

export interface LexicalScores {
  /** For the entries of all the corpora, in order. */
  scores: Float32Array;
  /** The share of the question's words that each entry holds, rare words counting most. */
  coverage: Float32Array;
}

function weighWords(
  { title, keywords, statements, questions, extras }: SearchableText,
  language: Language,
): Map<string, number> {
  const fields: [weight: number, texts: string[]][] = [
    [2, [title, ...keywords]],
    [1.5, statements.slice(0, 1)],
    [1, [...statements.slice(1), ...questions]],
    [0.6, extras],
  ];
  const weights = new Map<string, number>();
  for (const [weight, texts] of fields) {
    for (const term of searchTerms(texts.join('\n'), language)) weights.set(term, (weights.get(term) ?? 0) + weight);
  }
  return weights;
}

function build(entries: readonly SearchableText[], language: Language): Postings {
  const weighed = entries.map((entry) => weighWords(entry, language));
  const lengths = weighed.map((weights) => [...weights.values()].reduce((sum, weight) => sum + weight, 0));
  const usual = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const postings: Postings = new Map();
  weighed.forEach((weights, entry) => {
    const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * (lengths[entry] ?? 0)) / usual);
    for (const [term, weight] of weights) {
      const list = postings.get(term) ?? { entries: [], strengths: [] };
      postings.set(term, list);
      list.entries.push(entry);
      list.strengths.push(weight / (weight + damping));
    }
  });
  return postings;
}

const remember = perCorpus<Postings>();

export function lexicalIndex(corpus: Corpus<unknown>, language: Language): Postings {
  // An imported text may be in any language, and is searched as if it were in the question's.
  const entries = () => (language === 'en' || corpus.own ? corpus.entries : (corpus.translated(language) ?? []));
  return remember(corpus, language, () => build(entries(), language));
}

const NOWHERE = { entries: [], strengths: [] };

export function matchWords(
  corpora: readonly Corpus<unknown>[],
  terms: readonly string[],
  language: Language,
): LexicalScores {
  const size = corpora.reduce((sum, corpus) => sum + corpus.entries.length, 0);
  const [scores, coverage] = [new Float32Array(size), new Float32Array(size)];
  const indexes = corpora.map((corpus) => lexicalIndex(corpus, language));
  let total = 0;
  for (const term of new Set(terms)) {
    const lists = indexes.map((index) => index.get(term) ?? NOWHERE);
    const holders = lists.reduce((sum, list) => sum + list.entries.length, 0);
    const rarity = Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
    total += rarity;
    let offset = 0;
    lists.forEach(({ entries, strengths }, corpus) => {
      for (let place = 0; place < entries.length; place++) {
        const at = offset + (entries[place] as number);
        scores[at] = (scores[at] as number) + rarity * (strengths[place] as number);
        coverage[at] = (coverage[at] as number) + rarity;
      }
      offset += corpora[corpus]?.entries.length ?? 0;
    });
  }
  for (let at = 0; at < size; at++) coverage[at] = (coverage[at] as number) / (total || 1);
  return { scores, coverage };
}
