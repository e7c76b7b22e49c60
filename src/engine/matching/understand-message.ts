import type { Models } from '../models/models.js';
import { HEADS, type Head } from './classes.js';

/** Joins a follow-up to the question before it, as in training. */
export const THEN = ' >> ';

export type LabelChances = Record<string, number>;

/** Per head, the chance of each class. */
export type Understanding = Record<Head, LabelChances> & {
  vector: Float32Array;
  /** Which way round it asks, as in "must we" and "can we skip". With an entry's leaning it gives yes or no. */
  stance: number[];
};

export function softmax(logits: readonly number[]): number[] {
  const highest = logits.reduce((best, logit) => Math.max(best, logit), -Infinity);
  const odds = logits.map((logit) => Math.exp(logit - highest));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

export function likeliest(chances: LabelChances): [name: string, chance: number] {
  return Object.entries(chances).reduce((best, each) => (each[1] > best[1] ? each : best));
}

export async function understandMessage(models: Models, text: string): Promise<Understanding> {
  const { vector, logits: all } = await models.encodeMessage(text);
  const logits = [...all];
  const next = (classes: readonly string[]): LabelChances =>
    Object.fromEntries(softmax(logits.splice(0, classes.length)).map((chance, at) => [classes[at], chance]));
  return {
    vector,
    intent: next(HEADS.intent),
    leans: next(HEADS.leans),
    hold: next(HEADS.hold),
    advice: next(HEADS.advice),
    form: next(HEADS.form),
    stance: logits,
  };
}
