import { z } from 'zod';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';

export const WEIGHTS_PATH = packagePath('content/matching/weights.json');

const weights = z.record(z.string(), z.number());
/** The answer matcher reads English only, so other languages have fewer signals. */
const byReader = z.strictObject({ english: weights, other: weights });
const schema = z.strictObject({
  /** Logistic regressions: whether an entry answers a question, whether it does so with yes, and whether a clause bears on it. */
  entry: byReader,
  yes: byReader,
  clause: weights,
  /** The chances from which each thing is done. */
  least: z.strictObject({ answer: z.number(), lead: z.number(), clause: z.number() }),
});
export type FittedWeights = z.infer<typeof schema>;

let fitted: FittedWeights | undefined;

/** Written by training/questions/fit-weights.ts. */
export function fittedWeights(): FittedWeights {
  fitted ??= readContentFile(WEIGHTS_PATH, schema);
  return fitted;
}

export type Signals = Record<string, number>;

export function chanceFrom(signals: Signals, by: Signals): number {
  const odds = Object.entries(signals).reduce((sum, [name, value]) => sum + value * (by[name] ?? 0), by.base ?? 0);
  return 1 / (1 + Math.exp(-odds));
}

export const logOf = (chance: number): number => Math.log(chance + 1e-4);
