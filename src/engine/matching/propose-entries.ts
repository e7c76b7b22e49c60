import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import { highest } from '../evidence/rank-elements.js';
import { matchWords } from '../knowledge/lexical-index.js';
import { similarities } from '../models/vector-matrix.js';
import { searchTerms } from '../text/search-terms.js';
import { entryCorpus, type WrittenEntry } from './entries.js';
import { entryVectors } from './entry-vectors.js';
import { logOf, type Signals } from './fitted-weights.js';
import { softmax, type Understanding } from './understand-message.js';

export interface EntryQuery {
  text: string;
  language: Language;
  understanding: Understanding;
  allows(entry: WrittenEntry): boolean;
}

export interface Proposal {
  entry: WrittenEntry;
  /** Its share of the question encoder's belief, among all entries. */
  share: number;
  /** The encoder's log-odds that "yes" answers the question. */
  yesOdds: number;
  signals: Signals;
}

/** What the encoder's cosines were multiplied by in training. */
const SHARPNESS = 22;
/** These only order the proposals; the fitted weights decide between them. */
const ROUGH_WEIGHTS = { words: 0.25, english: 0.9 };

/** An entry that this many others come before will not answer, even if none of those is allowed. */
const DEEPEST = 200;

/** The allowed entries that may answer a question, the likeliest first. */
export async function proposeEntries(
  { models, knowledge }: Engine,
  { text, language, understanding, allows }: EntryQuery,
  count: number,
): Promise<Proposal[]> {
  const corpus = entryCorpus(knowledge.guides);
  const vectors = await entryVectors(models, corpus);
  const cosines = similarities(vectors.learnt, understanding.vector);
  const shares = softmax(Array.from(cosines, (cosine) => SHARPNESS * cosine));
  const [vector] = language === 'en' ? await models.embed('english', [text], { role: 'query' }) : [];
  const english = vector && similarities(vectors.english, vector);
  const { scores, coverage } = matchWords([corpus], searchTerms(text, language), language);
  const bestScore = scores.reduce((best, score) => Math.max(best, score), 1);
  const bestEnglish = english?.reduce((best, cosine) => Math.max(best, cosine)) ?? 0;
  const rough = cosines.map(
    (cosine, at) =>
      cosine +
      (ROUGH_WEIGHTS.words * (scores[at] as number)) / bestScore +
      ROUGH_WEIGHTS.english * (english?.[at] ?? 0),
  );

  const proposals: Proposal[] = [];
  for (const at of highest(rough, DEEPEST)) {
    const entry = corpus.items[at] as WrittenEntry;
    if (!allows(entry)) continue;
    const share = shares[at] as number;
    const signals = {
      cosine: 10 * (cosines[at] as number),
      share: logOf(share),
      words: (scores[at] as number) / bestScore,
      coverage: coverage[at] as number,
      ...(english && { englishLag: 20 * (bestEnglish - (english[at] as number)) }),
    };
    if (proposals.push({ entry, share, signals, yesOdds: vectors.yesOdds(entry, understanding.stance) }) === count)
      break;
  }
  return proposals;
}
