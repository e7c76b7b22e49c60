import { ENCODER_NAMES, type EncoderName } from '../models/model-manifest.js';
import type { Models } from '../models/models.js';
import { bestPositions } from './best-positions.js';
import type { Corpus } from './corpus.js';
import { type DenseIndex, denseIndex } from './dense-index.js';
import type { Query } from './encode-query.js';
import { type LexicalScores, matchWords } from './lexical-index.js';

export interface Closeness {
  whole: number;
  /** With the main statement, then each other one. */
  statements: Float32Array;
  /** With the nearest listed question. */
  question: number;
  /** The three together. */
  blend: number;
}

export interface ScoredItem<Item> {
  item: Item;
  /** In standard deviations above the other entries searched: good for ranking, but no sign that any of them fits. */
  score: number;
  coverage: number;
  /** Cosines, which unlike `score` can be compared between searches. */
  english?: Closeness;
  multilingual?: Closeness;
}

/** Only the entries that lead on their mean vector and their words are compared sentence by sentence. */
const CANDIDATES = 30;
const WEIGHTS = {
  english: { words: 0.3, english: 0.45, multilingual: 0.25 },
  other: { words: 0.42, english: 0, multilingual: 0.58 },
};

/** Returns the function that turns a value into standard deviations from the mean of `values`. */
function standardiser(values: Float32Array): (value: number) => number {
  let [sum, squares] = [0, 0];
  for (let at = 0; at < values.length; at++) sum += values[at] as number;
  const mean = sum / values.length;
  for (let at = 0; at < values.length; at++) squares += ((values[at] as number) - mean) ** 2;
  const spread = Math.sqrt(squares / values.length) || 1;
  return (value) => (value - mean) / spread;
}

function closeness(index: DenseIndex, vector: Float32Array, entry: number, whole: number): Closeness {
  const { statements, questions } = index.parts(vector, entry);
  const statement = statements.reduce((best, cosine) => Math.max(best, cosine));
  const question = questions.length > 0 ? Math.max(...questions) : statement;
  return { whole, statements, question, blend: (whole * 2 + statement + question) / 4 };
}

function joined(parts: Float32Array[]): Float32Array {
  const all = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

async function denseSignal(models: Models, corpora: readonly Corpus<unknown>[], query: Query, name: EncoderName) {
  const vector = query.vectors[name];
  if (!vector) return [];
  const indexes = await Promise.all(corpora.map((corpus) => denseIndex(models, corpus, name)));
  const wholes = joined(indexes.map((index) => index.wholes(vector)));
  return [{ name, vector, indexes, wholes, standardise: standardiser(wholes) }];
}

/** In another language, words are matched in the translations and, through the glossary, in the English text. */
function matchQueryWords(corpora: readonly Corpus<unknown>[], { terms, englishTerms, language }: Query): LexicalScores {
  const own = matchWords(corpora, terms, language);
  if (englishTerms.length === 0) return own;
  const english = matchWords(corpora, englishTerms, 'en');
  return {
    scores: own.scores.map((score, at) => score + (english.scores[at] ?? 0)),
    coverage: own.coverage.map((share, at) => Math.max(share, english.coverage[at] ?? 0)),
  };
}

/** What is added to an entry's score. */
type Bonus<Item> = (item: Item) => number;

/** The entries closest to a question, by words and by meaning, best first. `findBonus` is called last, since it may wait. */
export async function searchCorpora<Item>(
  models: Models,
  corpora: readonly Corpus<Item>[],
  query: Query,
  findBonus: () => Promise<Bonus<Item>> = async () => () => 0,
): Promise<ScoredItem<Item>[]> {
  const weights = query.language === 'en' ? WEIGHTS.english : WEIGHTS.other;
  const signals = (await Promise.all(ENCODER_NAMES.map((name) => denseSignal(models, corpora, query, name)))).flat();
  const words = matchQueryWords(corpora, query);
  const standardiseWords = standardiser(words.scores);
  const totalWeight = signals.reduce((sum, { name }) => sum + weights[name], weights.words);

  const rough = new Float64Array(words.scores.length);
  const wordScoreAt = (at: number): number => weights.words * standardiseWords(words.scores[at] as number);
  for (let at = 0; at < rough.length; at++) rough[at] = wordScoreAt(at);
  for (const { name, wholes, standardise } of signals) {
    const weight = weights[name];
    for (let at = 0; at < rough.length; at++)
      rough[at] = (rough[at] as number) + weight * standardise(wholes[at] as number);
  }
  const bonus = await findBonus();
  let end = 0;
  const starts = corpora.map(({ items }) => {
    const start = end;
    for (; end - start < items.length; end++) {
      rough[end] = bonus(items[end - start] as Item) + (rough[end] as number) / totalWeight;
    }
    return start;
  });

  return bestPositions(rough, CANDIDATES)
    .map((at) => {
      const corpus = starts.findLastIndex((start) => start <= at);
      const entry = at - (starts[corpus] as number);
      const item = corpora[corpus]?.items[entry] as Item;
      const hit: ScoredItem<Item> = { item, score: 0, coverage: words.coverage[at] ?? 0 };
      let sum = wordScoreAt(at);
      for (const { name, vector, indexes, wholes, standardise } of signals) {
        const close = closeness(indexes[corpus] as DenseIndex, vector, entry, wholes[at] ?? 0);
        hit[name] = close;
        sum += weights[name] * standardise(close.blend);
      }
      hit.score = bonus(item) + sum / totalWeight;
      return hit;
    })
    .sort((a, b) => b.score - a.score);
}
