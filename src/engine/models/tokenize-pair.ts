import { LRUCache } from 'lru-cache';
import { LANGUAGES } from '../../contract/languages.js';
import { detectLanguage } from '../text/detect-language.js';
import type { Tokenizer } from './load-tokenizer.js';
import type { JudgeName } from './model-manifest.js';

/** What a judge reads. The heading only gives context. */
export interface ClaimAndPassage {
  claim: string;
  passage: string;
  heading?: string;
}

/** A judge's outputs, in order. `plans` is a passage that only intends what the claim asks. */
export const JUDGE_CLASSES = ['states', 'partly', 'plans', 'contradicts', 'unrelated'] as const;
export type JudgeClass = (typeof JUDGE_CLASSES)[number];

export interface TokenizedPair {
  /** The one that should read it. */
  judge: JudgeName;
  ids: Record<JudgeName, number[]>;
}

/** The vocabularies split a few words differently, such as "sign-in", so text with English common words gets some room. */
const ENGLISH_LEEWAY = 1.15;
/** "In" is German too, and "a" Portuguese. */
const isPlainlyEnglish = (text: string): boolean => LANGUAGES.every((other) => detectLanguage(text, other) === 'en');

const MOST_TOKENS = { claim: 96, heading: 24, passage: 128 };
/** No pair is longer than this, with its marks. */
export const MOST_PAIR_TOKENS = 256;
/** More characters than those tokens can hold; tokenising beyond them would be wasted. */
const READ_CHARACTERS = 1500;
const HEADING_END = '»';
const MARKS: Record<JudgeName, { start: number; between: number[]; end: number }> = {
  'english-judge': { start: 1, between: [2], end: 2 },
  'multilingual-judge': { start: 0, between: [2, 2], end: 2 },
};
const OTHER_SCRIPT = /(?![\p{Script=Latin}\p{Script=Common}])\p{L}{2}/u;

type Parts = Record<'claim' | 'heading' | 'mark' | 'passage', number[]>;

/** A passage is read with several claims in a row, and each reading needs it in two vocabularies. */
const recent = new WeakMap<Tokenizer, LRUCache<string, number[]>>();

async function partsOf(tokenizer: Tokenizer, { claim, heading, passage }: ClaimAndPassage): Promise<Parts> {
  const known = recent.get(tokenizer) ?? new LRUCache<string, number[]>({ max: 100 });
  recent.set(tokenizer, known);
  async function idsOf(whole = ''): Promise<number[]> {
    const text = whole.slice(0, READ_CHARACTERS);
    const ids = known.get(text) ?? (await tokenizer.encode(text)).getIds().slice(1, -1);
    known.set(text, ids);
    return ids;
  }
  const ids = await Promise.all([idsOf(claim), idsOf(heading), idsOf(heading && HEADING_END), idsOf(passage)]);
  return { claim: ids[0], heading: ids[1], mark: ids[2], passage: ids[3] };
}

function join(judge: JudgeName, { claim, heading, mark, passage }: Parts): number[] {
  const { start, between, end } = MARKS[judge];
  const context = [...heading.slice(0, MOST_TOKENS.heading), ...mark.slice(0, 1)];
  return [
    start,
    ...claim.slice(0, MOST_TOKENS.claim),
    ...between,
    ...context,
    ...passage.slice(0, MOST_TOKENS.passage),
    end,
  ];
}

/** The large judges have the English judge's marks, and their bases learnt to read the premise first. */
export async function tokenizeForLargeJudge(tokenizer: Tokenizer, pair: ClaimAndPassage): Promise<number[]> {
  const ids = join('english-judge', await partsOf(tokenizer, pair));
  const { start, end } = MARKS['english-judge'];
  const afterClaim = ids.indexOf(end) + 1;
  return [start, ...ids.slice(afterClaim), ...ids.slice(1, afterClaim)];
}

/**
 * Training and judging both go through this, so that a model meets its input as it learnt it. The English vocabulary
 * spells English in no more pieces than the multilingual one, and other languages mostly in more. That tells them apart
 * where no common word does, as in a short list item, and in a document that mixes languages.
 */
export async function tokenizePair(
  tokenizers: Record<JudgeName, Tokenizer>,
  pair: ClaimAndPassage,
): Promise<TokenizedPair> {
  const [english, multilingual] = await Promise.all([
    partsOf(tokenizers['english-judge'], pair),
    partsOf(tokenizers['multilingual-judge'], pair),
  ]);
  const isEnglish = (['claim', 'passage'] as const).every((part) => {
    const [text, pieces, otherPieces] = [pair[part], english[part].length, multilingual[part].length];
    if (OTHER_SCRIPT.test(text) || (detectLanguage(text, 'en') ?? 'en') !== 'en') return false;
    return pieces <= otherPieces || (pieces <= Math.ceil(otherPieces * ENGLISH_LEEWAY) && isPlainlyEnglish(text));
  });
  return {
    judge: isEnglish ? 'english-judge' : 'multilingual-judge',
    ids: {
      'english-judge': join('english-judge', english),
      'multilingual-judge': join('multilingual-judge', multilingual),
    },
  };
}
