import { chanceFrom, type Signals } from '../../src/engine/matching/fitted-weights.js';

export interface Row {
  signals: Signals;
  isRight: boolean;
}

const PASSES = 400;
const SHRINKING = 0.3;

/** Newton's step on one weight at a time. It uses no chance, so the same rows give the same weights. */
export function fitLogistic(rows: readonly Row[]): Signals {
  const names = ['base', ...new Set(rows.flatMap(({ signals }) => Object.keys(signals)))];
  const raw = names.map((name) =>
    Float64Array.from(rows, ({ signals }) => (name === 'base' ? 1 : (signals[name] ?? 0))),
  );
  // Centred columns keep the steps from undoing each other.
  const means = raw.map((column, at) => (at === 0 ? 0 : column.reduce((sum, value) => sum + value) / rows.length));
  const columns = raw.map((column, at) => column.map((value) => value - (means[at] as number)));
  const weights = new Float64Array(names.length);
  const odds = new Float64Array(rows.length);
  for (let pass = 0; pass < PASSES; pass++) {
    columns.forEach((column, at) => {
      let [slope, curve] = [-SHRINKING * (weights[at] as number), SHRINKING];
      column.forEach((value, row) => {
        const chance = 1 / (1 + Math.exp(-(odds[row] as number)));
        slope += (Number(rows[row]?.isRight) - chance) * value;
        curve += chance * (1 - chance) * value * value;
      });
      const step = Math.max(-0.5, Math.min(0.5, slope / curve));
      weights[at] = (weights[at] as number) + step;
      odds.set(odds.map((each, row) => each + step * (column[row] as number)));
    });
  }
  weights[0] = weights.reduce((base, weight, at) => base - weight * (means[at] as number), weights[0] as number);
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at]?.toFixed(4))]));
}

export const bestOf = <Each extends Row>(
  rows: readonly Each[],
  weights: Signals,
): (Each & { chance: number }) | undefined =>
  rows.map((row) => ({ ...row, chance: chanceFrom(row.signals, weights) })).sort((a, b) => b.chance - a.chance)[0];

/** The lowest chance from which the cases that reach it are right as often as wanted. */
export function leastFor(cases: readonly { chance: number; isRight: boolean }[], precision: number): number {
  let [right, least] = [0, 1];
  cases
    .toSorted((a, b) => b.chance - a.chance)
    .forEach(({ chance, isRight }, at) => {
      right += Number(isRight);
      if (right / (at + 1) >= precision) least = chance;
    });
  return Number(least.toFixed(3));
}

export function quantile(values: readonly number[], share: number): number {
  return Number(values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]?.toFixed(3));
}
