import type { Models } from '../models/models.js';
import { type ClaimAndPassage, JUDGE_CLASSES, type JudgeClass } from '../models/tokenize-pair.js';
import { type Blend, calibration } from './calibration.js';

/** What each model made of a pair. */
export interface Opinions {
  first: readonly number[];
  second?: readonly number[];
  /** The cosine of the evidence encoder's vectors. */
  likeness?: number;
}

export interface Proposed extends Pick<Opinions, 'likeness'> {
  /** Search's first choice is read twice whatever the small judge says, since that one often misses plain speech. */
  isLikeliest?: boolean;
  /** A questionnaire's row has few passages, and all are read twice. */
  isRow?: boolean;
}

export type Chances = Record<JudgeClass, number>;

export function chancesOf(logits: readonly number[]): Chances {
  const odds = logits.map(Math.exp);
  const total = odds.reduce((sum, one) => sum + one, 0);
  return Object.fromEntries(JUDGE_CLASSES.map((label, at) => [label, (odds[at] ?? 0) / total])) as Chances;
}

export const bearingOf = (logits: readonly number[]): number => 1 - chancesOf(logits).unrelated;

/** Likeness says whether a passage bears on a claim, and nothing of whether it states or denies it. */
export function blend({ first, second, likeness }: Opinions, weights: Blend): number[] {
  const nearness = weights.likeness * ((likeness ?? weights.neutral) - weights.neutral);
  return JUDGE_CLASSES.map(
    (label, at) =>
      weights.first * (first[at] ?? 0) + weights.second * (second?.[at] ?? 0) - (label === 'unrelated' ? nearness : 0),
  );
}

const rounded = (logits: number[]): number[] => logits.map((logit) => Number(logit.toFixed(3)));

/** Enough to keep the small judge reading while a large one does, on its own thread. */
export const READ_AT_ONCE = { concurrency: 6 } as const;

/** Most pairs are plainly unrelated, and a small judge's word settles those. A large one reads the rest again. */
export async function readPair(
  models: Models,
  pair: ClaimAndPassage,
  { likeness, isLikeliest, isRow }: Proposed,
  signal?: AbortSignal,
): Promise<number[]> {
  const { once, twice, row, multilingual, rereadFrom } = calibration();
  const [first = []] = await models.read([pair], signal);
  const quick = blend({ first, likeness }, once);
  if (!isLikeliest && !isRow && bearingOf(quick) < rereadFrom) return rounded(quick);
  const { logits: second, isEnglish } = await models.reread(pair, signal);
  return rounded(blend({ first, second, likeness }, isEnglish ? (isRow ? row : twice) : multilingual));
}

export async function likenessesOf(
  models: Models,
  claim: string,
  passages: readonly string[],
  signal?: AbortSignal,
): Promise<number[]> {
  const [own, ...vectors] = await models.embed('evidence', [claim, ...passages], { role: 'query', signal });
  return vectors.map((vector) => vector.reduce((sum, value, at) => sum + value * (own?.[at] ?? 0), 0));
}
