import { createHash } from 'node:crypto';
import { pMapIterable } from 'p-map';
import { wordsOf } from '../documents/passages/passage-words.js';
import type { Passage } from '../documents/passages/split-passages.js';
import type { Models } from '../models/models.js';
import { shareThread } from '../share-thread.js';
import { elementIndex, type IndexedElement } from './element-index.js';
import type { EncodedDocument } from './encode-document.js';
import { type Reading, readingOf } from './judge-claim.js';
import { measureLikeness } from './measure-likeness.js';
import { highest, scoreElements, searchWeights } from './rank-elements.js';
import { type Proposed, READ_AT_ONCE, readPair } from './read-pair.js';
import type { Reviewable } from './reviewable.js';

export interface JudgedPair extends Reading {
  passage: Passage;
  element: IndexedElement;
  /** How far search scored the pair above the least that it proposes. */
  aboveFloor: number;
}

/** The judge's output by a digest of what it read, so that a new version costs only what changed. */
export type JudgeOutputs = Map<string, number[]>;

export interface ReadOptions {
  /** From an earlier version of the document. It is left holding this version's outputs and no others. */
  outputs?: JudgeOutputs;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

/** A passage by its position, with search's score for an element. */
interface Proposal extends Proposed {
  at: number;
  score: number;
}

// These five share out the judge's time, and decide no verdict.
/** A passage's elements are read, the likeliest first, until this many in a row are unrelated. */
const MISSES_IN_A_ROW = 2;
const MOST_PER_PASSAGE = 10;
/** A short document can afford more: this many pairs are read whatever search thinks of them. */
const ALWAYS_READ = 120;
/** In a document of at most this many passages, the large judge reads each with its likeliest element. */
const SHORT_DOCUMENT = 40;
/** For an element that is not yet stated, in a clause that the document bears on. */
const PASSAGES_PER_ELEMENT = 3;

/** Results are taken in order, so that a file always gives the same one. This many may wait for a slower one. */
const IN_ORDER = { ...READ_AT_ONCE, backpressure: 40 };

const isHit = ({ label, doubtful }: Reading): boolean => label !== 'unrelated' || doubtful;

function createReader(models: Models, { text, passages }: EncodedDocument, { outputs, signal }: ReadOptions) {
  const earlier = new Map(outputs);
  const current: JudgeOutputs = outputs ?? new Map();
  current.clear();
  return async ({ at, score, ...proposed }: Proposal, element: IndexedElement): Promise<JudgedPair> => {
    const passage = passages[at] as Passage;
    const pair = { claim: element.claim.text, passage: wordsOf(text, passage), heading: passage.heading };
    const digest = createHash('sha256')
      .update(JSON.stringify([pair, proposed.isLikeliest ?? false]))
      .digest('base64url')
      .slice(0, 16);
    const logits = current.get(digest) ?? earlier.get(digest) ?? (await readPair(models, pair, proposed, signal));
    current.set(digest, logits);
    const reading = readingOf(logits, element.claim, pair.passage);
    const aboveFloor = score - searchWeights().floor;
    // The judge has seen few pairs that search finds so unalike, so its word on one is never taken as sure.
    const doubtful = aboveFloor < 0 ? reading.label !== 'unrelated' : reading.doubtful;
    return { ...reading, doubtful, passage, element, aboveFloor };
  };
}

/** Search proposes pairs of a passage and an element, and the judge reads each. Returns every pair that it read. */
export async function readProposals(
  models: Models,
  document: EncodedDocument,
  catalogue: Reviewable,
  options: ReadOptions = {},
): Promise<JudgedPair[]> {
  const { elements } = elementIndex(catalogue);
  const { length: count } = document.passages;
  const likenessAt = await measureLikeness(models, document, catalogue);
  const read = createReader(models, document, options);
  const giveWay = shareThread();
  const judged: JudgedPair[] = [];
  const unread = elements.map((): Proposal[] => []);
  // The last tenth is for the second look.
  const total = Math.ceil(count * 1.1);

  /** What it leaves unread keeps its score. */
  async function readPassage(at: number) {
    await giveWay();
    options.signal?.throwIfAborted();
    const signals = likenessAt(at);
    const scores = scoreElements(signals);
    const propose = (position: number): Proposal => ({
      at,
      score: scores[position] as number,
      likeness: signals.meaning[position],
    });
    const pairs: JudgedPair[] = [];
    let misses = 0;
    for (const [rank, position] of highest(scores, MOST_PER_PASSAGE).entries()) {
      const isWorthReading = misses < MISSES_IN_A_ROW && (scores[position] as number) >= searchWeights().floor;
      if (!isWorthReading && rank >= ALWAYS_READ / count - 0.5) break;
      const pair = await read(
        { ...propose(position), isLikeliest: rank === 0 && count <= SHORT_DOCUMENT },
        elements[position] as IndexedElement,
      );
      pairs.push(pair);
      misses = isHit(pair) ? 0 : misses + 1;
      scores[position] = -Infinity;
    }
    return { at, pairs, scores, propose };
  }

  options.onProgress?.(0, total);
  for await (const { at, pairs, scores, propose } of pMapIterable(document.passages.keys(), readPassage, IN_ORDER)) {
    options.onProgress?.(at + 1, total);
    judged.push(...pairs);
    for (const [position, best] of unread.entries()) {
      const score = scores[position] as number;
      if (score <= (best[PASSAGES_PER_ELEMENT - 1]?.score ?? -Infinity)) continue;
      unread[position] = [...best, propose(position)].sort((a, b) => b.score - a.score).slice(0, PASSAGES_PER_ELEMENT);
    }
  }

  const borneOn = new Set(judged.filter(isHit).map(({ element }) => element.clause));
  const stated = new Set(
    judged.filter(({ label, doubtful }) => label === 'states' && !doubtful).map(({ element }) => element),
  );
  const open = [...elements.entries()].filter(
    ([, element]) => (catalogue.checklistFor || borneOn.has(element.clause)) && !stated.has(element),
  );
  const again = open.flatMap(([position, element]) => (unread[position] ?? []).map((one) => () => read(one, element)));
  const before = judged.length;
  for await (const pair of pMapIterable(again, (readOne) => readOne(), IN_ORDER)) {
    options.onProgress?.(count + Math.floor(((total - count) * (judged.length - before)) / again.length), total);
    judged.push(pair);
  }
  return judged;
}
