import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import { bestPositions } from '../knowledge/best-positions.js';
import { matchWords } from '../knowledge/lexical-index.js';
import { scanRows } from '../knowledge/scan-rows.js';
import { searchTerms } from '../text/search-terms.js';
import { entryCorpus, type WrittenEntry } from './entries.js';
import { entryVectors } from './entry-vectors.js';
import { logOf, type Signals } from './fitted-weights.js';
import type { Understanding } from './understand-message.js';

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

function largest(values: Float32Array, atLeast = -Infinity): number {
  let best = atLeast;
  for (let at = 0; at < values.length; at++) if ((values[at] as number) > best) best = values[at] as number;
  return best;
}

/** The softmax of the sharpened cosines, worked out only where it is asked for. */
function sharesOf(cosines: Float32Array): (at: number) => number {
  const highest = SHARPNESS * largest(cosines);
  const oddsAt = (at: number): number => Math.exp(SHARPNESS * (cosines[at] as number) - highest);
  let total = 0;
  for (let at = 0; at < cosines.length; at++) total += oddsAt(at);
  return (at) => oddsAt(at) / total;
}

interface Ranking {
  /** The likeliest first. */
  positions: number[];
  proposalAt(at: number): Proposal;
}

async function rankEntries(
  { models, knowledge }: Engine,
  { text, language, understanding }: EntryQuery,
): Promise<Ranking> {
  const corpus = entryCorpus(knowledge.guides);
  const vectors = await entryVectors(models, corpus);
  const [vector] = language === 'en' ? await models.embed('english', [text], { role: 'query' }) : [];
  const cosines = scanRows(vectors.learnt, understanding.vector);
  const english = vector && scanRows(vectors.english, vector);
  const { scores, coverage } = matchWords([corpus], searchTerms(text, language), language);
  const shareAt = sharesOf(cosines);
  const bestScore = largest(scores, 1);
  const bestEnglish = english ? largest(english) : 0;
  const rough = new Float32Array(cosines.length);
  for (let at = 0; at < rough.length; at++) {
    rough[at] =
      (cosines[at] as number) +
      (ROUGH_WEIGHTS.words * (scores[at] as number)) / bestScore +
      ROUGH_WEIGHTS.english * (english?.[at] ?? 0);
  }
  return {
    positions: bestPositions(rough, DEEPEST),
    proposalAt(at) {
      const entry = corpus.items[at] as WrittenEntry;
      const share = shareAt(at);
      const signals = {
        cosine: 10 * (cosines[at] as number),
        share: logOf(share),
        words: (scores[at] as number) / bestScore,
        coverage: coverage[at] as number,
        ...(english && { englishLag: 20 * (bestEnglish - (english[at] as number)) }),
      };
      return { entry, share, signals, yesOdds: vectors.yesOdds(entry, understanding.stance) };
    },
  };
}

/** One question is searched several times, with other entries allowed: for its answer, and for what to ask next. */
const rankings = new WeakMap<Understanding, Pick<EntryQuery, 'text' | 'language'> & Ranking>();

/** The allowed entries that may answer a question, the likeliest first. */
export async function proposeEntries(engine: Engine, query: EntryQuery, count: number): Promise<Proposal[]> {
  const { text, language, understanding, allows } = query;
  let ranking = rankings.get(understanding);
  if (ranking?.text !== text || ranking.language !== language) {
    ranking = { text, language, ...(await rankEntries(engine, query)) };
    rankings.set(understanding, ranking);
  }
  const { items } = entryCorpus(engine.knowledge.guides);
  const proposals: Proposal[] = [];
  for (const at of ranking.positions) {
    if (allows(items[at] as WrittenEntry) && proposals.push(ranking.proposalAt(at)) === count) break;
  }
  return proposals;
}
