// Usage: npx tsx training/judge/fit-search.ts POLICIES WORK
// Fits the weights by which search proposes elements for a passage: a softmax over the catalogue's elements.
// It reads only the kept-aside policies, since the evidence encoder knows the others too well.
import { writeFileSync } from 'node:fs';
import { withModels } from '../../src/cli/with-models.js';
import { type Likeness, measureLikeness, SIGNALS } from '../../src/engine/evidence/measure-likeness.js';
import { SEARCH_WEIGHTS_PATH } from '../../src/engine/evidence/rank-elements.js';
import { loadCatalogues } from '../../src/engine/knowledge/load-catalogues.js';
import { readLabels } from './read-labels.js';
import { isKeptAside, readPolicies } from './read-policies.js';

const STEPS = 150;
const RATE = 4;
const MOMENTUM = 0.9;
const LOST_BELOW_FLOOR = 0.02;

interface Example {
  signals: Float32Array[];
  right: number;
}

function scoresOf({ signals }: Example, weights: readonly number[]): Float64Array {
  const scores = new Float64Array(signals[0]?.length ?? 0);
  for (const [signal, values] of signals.entries()) {
    const weight = weights[signal] as number;
    for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] as number) + weight * (values[at] as number);
  }
  return scores;
}

function gradientOf(example: Example, weights: readonly number[]): number[] {
  const odds = scoresOf(example, weights).map(Math.exp);
  const total = odds.reduce((sum, one) => sum + one);
  return example.signals.map((values) => {
    let expected = 0;
    for (let at = 0; at < odds.length; at++) expected += (odds[at] as number) * (values[at] as number);
    return (values[example.right] as number) - expected / total;
  });
}

function fit(examples: readonly Example[]): number[] {
  let weights = SIGNALS.map(() => 0);
  let speed = weights;
  for (let step = 0; step < STEPS; step++) {
    const gradients = examples.map((example) => gradientOf(example, weights));
    const mean = (at: number): number => gradients.reduce((sum, one) => sum + (one[at] as number), 0) / examples.length;
    speed = speed.map((value, at) => MOMENTUM * value + RATE * mean(at));
    weights = weights.map((value, at) => value + (speed[at] as number));
  }
  return weights;
}

const [folder = '', work = ''] = process.argv.slice(2);
await withModels(['multilingual'], async (models) => {
  const stating = readLabels(await readPolicies(models, folder, work, isKeptAside), loadCatalogues()).filter(
    ({ label }) => label === 'S',
  );
  const examples: Example[] = [];
  for (const { policy, passage, element } of stating) {
    const likeness: Likeness = (await measureLikeness(models, policy.document, element.catalogue))(passage);
    const signals = SIGNALS.map((signal) => likeness[signal]);
    examples.push({ signals, right: element.position });
  }
  const weights = fit(examples);
  const named = Object.fromEntries(SIGNALS.map((signal, at) => [signal, Number(weights[at]?.toFixed(2))]));
  const ownScores = Float64Array.from(
    examples,
    (example) => scoresOf(example, weights)[example.right] as number,
  ).sort();
  const floor = Number(ownScores[Math.floor(ownScores.length * LOST_BELOW_FLOOR)]?.toFixed(2));
  writeFileSync(SEARCH_WEIGHTS_PATH, `${JSON.stringify({ weights: named, floor }, null, 2)}\n`);

  const ranks = examples.map((example) => {
    const scores = scoresOf(example, weights);
    return scores.filter((score) => score > (scores[example.right] as number)).length;
  });
  for (const first of [1, 2, 3, 5, 8]) {
    const share = ranks.filter((rank) => rank < first).length / ranks.length;
    console.log(`Among the first ${first}: ${share.toFixed(3)} of ${ranks.length} kept-aside stating passages`);
  }
});
