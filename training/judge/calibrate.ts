// Usage: npx tsx training/judge/calibrate.ts WORK
// Runs the shipped judges on the kept-aside pairs, fits content/judge/calibration.json and prints the figures.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withModels } from '../../src/cli/with-models.js';
import { CALIBRATION_PATH, type Calibration } from '../../src/engine/evidence/calibration.js';
import { creditOf, labelChances } from '../../src/engine/evidence/judge-claim.js';
import { type Chances, chancesOf } from '../../src/engine/evidence/read-pair.js';
import { JUDGING_MODELS } from '../../src/engine/models/model-manifest.js';
import { JUDGE_CLASSES, type JudgeClass } from '../../src/engine/models/tokenize-pair.js';
import type { TrainingPair } from './build-pairs.js';
import { type Blends, fitBlends } from './fit-blends.js';

/** What we ask of a label: the least chance that it is right, when it is given and when it is given with no doubt. */
const AIMS = {
  states: { sure: 0.6 },
  partly: { given: 0.6, sure: 0.75 },
  plans: { given: 0.5, sure: 0.75 },
  // A doubtful denial outweighs no statement, and one that is missed lets a gap through.
  contradicts: { given: 0.4, sure: 0.65 },
  nearMiss: 0.4,
};
/** Readers often differ on whether a passage gives all of a claim or most, so this share of the credited statements sets the line. */
const STATEMENTS_FOUND = 0.88;
/** A label's rightness at a chance is measured over the pairs this near to it. */
const BANDWIDTH = 0.08;

interface Scored {
  pair: TrainingPair;
  truth: JudgeClass;
  logits: number[];
}

const steps = (from: number, to: number): number[] =>
  Array.from({ length: Math.round((to - from) * 100) + 1 }, (_, at) => Number((from + at / 100).toFixed(2)));
const mean = (values: readonly (number | boolean)[]): number =>
  values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;

/** The least chance from which on the label is right as often as aimed for. */
function fitThreshold(points: readonly [chance: number, isRight: boolean][], aim: number): number {
  const rightAt = (chance: number): number => {
    const weights = points.map(([other]) => Math.exp(-(((other - chance) / BANDWIDTH) ** 2) / 2));
    return mean(weights.map((weight, at) => weight * Number(points[at]?.[1]))) / mean(weights);
  };
  return steps(0.2, 0.97).findLast((chance) => rightAt(chance) < aim) ?? 0.2;
}

function fit(scored: readonly Scored[]): Omit<Calibration, keyof Blends> {
  const pointsOf = (chanceOf: (chances: Chances) => number, right: JudgeClass[]): [number, boolean][] =>
    scored.map(({ logits, truth }) => [chanceOf(chancesOf(logits)), right.includes(truth)]);
  const credit = pointsOf(creditOf, ['states', 'partly']);
  const both = (label: 'partly' | 'plans' | 'contradicts'): Calibration['states'] => {
    const points = label === 'partly' ? credit : pointsOf((chances) => chances[label], [label]);
    return { given: fitThreshold(points, AIMS[label].given), sure: fitThreshold(points, AIMS[label].sure) };
  };
  const [partly, plans, contradicts] = [both('partly'), both('plans'), both('contradicts')];
  const stating = scored
    .flatMap(({ truth, logits }) => (truth === 'states' ? chancesOf(logits) : []))
    .filter((chances) => creditOf(chances) >= partly.given);
  const foundAt = (chance: number): number => mean(stating.map((chances) => chances.states >= chance));
  const states = {
    given: steps(0.1, 0.9).findLast((chance) => foundAt(chance) >= STATEMENTS_FOUND) ?? 0.1,
    sure: fitThreshold(
      pointsOf((chances) => chances.states, ['states']),
      AIMS.states.sure,
    ),
  };
  return { states, partly, plans, contradicts, nearMiss: fitThreshold(credit, AIMS.nearMiss) };
}

function report(name: string, scored: readonly Scored[], fitted: Calibration): void {
  const read = scored.map(({ truth, logits }) => {
    const chances = chancesOf(logits);
    return { truth, chance: chances.states, ...labelChances(chances, fitted) };
  });
  const of = (truth: JudgeClass) => read.filter((one) => one.truth === truth);
  const figures = {
    auc: mean(of('states').map((a) => mean(of('unrelated').map((b) => a.chance > b.chance)))),
    falseTicks: mean(
      read.filter(({ label }) => label === 'states').map(({ truth }) => truth !== 'states' && truth !== 'partly'),
    ),
    statesFound: mean(of('states').map(({ label }) => label === 'states')),
    denialsFound: mean(of('contradicts').map(({ label }) => label === 'contradicts')),
  };
  console.log(
    `${name}, ${scored.length} pairs:`,
    ...Object.entries(figures).map(([key, value]) => `${key} ${value.toFixed(3)}`),
  );
  for (const truth of JUDGE_CLASSES) {
    console.log(
      `  ${truth.padEnd(12)}`,
      ...JUDGE_CLASSES.map((given) => String(of(truth).filter(({ label }) => label === given).length).padStart(5)),
    );
  }
}

await withModels(JUDGING_MODELS, async (models) => {
  const lines = readFileSync(join(process.argv[2] ?? '', 'pairs.jsonl'), 'utf8').split('\n');
  const pairs = lines.map((line): TrainingPair => JSON.parse(line)).filter(({ keptAside }) => keptAside);
  const truths = pairs.map(({ label }) => JUDGE_CLASSES['SPFCU'.indexOf(label)] as JudgeClass);
  const { blends, logits } = await fitBlends(models, pairs, truths);
  const scored = pairs.map((pair, at): Scored => ({ pair, truth: truths[at] as JudgeClass, logits: logits[at] ?? [] }));
  writeFileSync(join(process.argv[2] ?? '', 'scored.json'), JSON.stringify(scored));
  const fitted = { ...blends, ...fit(scored) };
  writeFileSync(CALIBRATION_PATH, `${JSON.stringify(fitted, null, 2)}\n`);
  console.log(JSON.stringify(fitted));
  for (const reason of ['organisation', 'claim']) {
    report(
      `Kept aside by ${reason}`,
      scored.filter(({ pair }) => pair.keptAside === reason),
      fitted,
    );
  }
});
