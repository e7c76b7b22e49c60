// Usage: npx tsx training/judge/fit-mentions.ts POLICIES WORK
// Fits the logistic weights that tell a clause that a policy addresses from one that a sentence only comes near.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withModels } from '../../src/cli/with-models.js';
import { gatherEvidence } from '../../src/engine/evidence/gather-evidence.js';
import { readProposals } from '../../src/engine/evidence/read-proposals.js';
import { loadCatalogues } from '../../src/engine/knowledge/load-catalogues.js';
import { JUDGING_MODELS } from '../../src/engine/models/model-manifest.js';
import { detectKind } from '../../src/engine/review/detect-kind.js';
import { MENTION_SIGNALS, MENTION_WEIGHTS_PATH, measureMentions } from '../../src/engine/review/passing-mentions.js';
import { readPolicies } from './read-policies.js';

const STANDARD = 'iso-27001';
const STEPS = 20_000;
const RATE = 0.05;
/** Few policies bear on any one clause, so its own weight is held near nothing. */
const SHRINKING = { signal: 0.1, clause: 1 };
/** A false tick costs more than a passing mention left out. */
const LEAST_CHANCE = 0.6;

interface Example {
  file: string;
  values: Map<string, number>;
  isAddressed: boolean;
}

const isSignal = (name: string): boolean => !name.includes(':');
const scoreOf = ({ values }: Example, weights: ReadonlyMap<string, number>): number =>
  [...values].reduce((sum, [name, value]) => sum + value * (weights.get(name) ?? 0), 0);

function fit(examples: readonly Example[]): Map<string, number> {
  const weights = new Map<string, number>();
  for (let step = 0; step < STEPS; step++) {
    const slopes = new Map(
      [...weights].map(([name, weight]) => [name, -weight * SHRINKING[isSignal(name) ? 'signal' : 'clause']]),
    );
    for (const example of examples) {
      const error = Number(example.isAddressed) - 1 / (1 + Math.exp(-scoreOf(example, weights)));
      for (const [name, value] of example.values) slopes.set(name, (slopes.get(name) ?? 0) + error * value);
    }
    for (const [name, slope] of slopes) weights.set(name, (weights.get(name) ?? 0) + (RATE * slope) / examples.length);
  }
  return weights;
}

const [folder = '', work = ''] = process.argv.slice(2);
await withModels(JUDGING_MODELS, async (models) => {
  const catalogue = loadCatalogues().find(({ id }) => id === STANDARD);
  const rows = readFileSync(join(import.meta.dirname, 'addressed.tsv'), 'utf8').split('\n');
  const addressed = new Map(rows.map((row) => row.trim().split(/\s+/)).map(([file, ...ids]) => [file, ids]));
  const examples: Example[] = [];
  for (const { file, document } of await readPolicies(models, folder, work, (name) => addressed.has(name))) {
    if (!catalogue) break;
    const pairs = await readProposals(models, document, catalogue);
    const kind = detectKind(catalogue, document, gatherEvidence(document.text, catalogue, pairs));
    for (const [{ id }, signals] of measureMentions(document, pairs, kind)) {
      const isAddressed = addressed.get(file)?.some((label) => `${id}.`.startsWith(`${label}.`)) ?? false;
      examples.push({ file, values: new Map([...Object.entries(signals), [`${STANDARD}:${id}`, 1]]), isAddressed });
    }
  }

  const least = Number(Math.log(LEAST_CHANCE / (1 - LEAST_CHANCE)).toFixed(2));
  const rounded = [...fit(examples)].map(([name, weight]): [string, number] => [name, Number(weight.toFixed(2))]);
  const weights = Object.fromEntries(rounded.filter(([name]) => MENTION_SIGNALS.some((signal) => signal === name)));
  const clauses = Object.fromEntries(rounded.filter(([name]) => !isSignal(name)).sort());
  writeFileSync(MENTION_WEIGHTS_PATH, `${JSON.stringify({ weights, clauses, least }, null, 2)}\n`);

  const files = [...addressed.keys()];
  const scored = [0, 1].flatMap((half) => {
    const isAside = ({ file }: Example): boolean => files.indexOf(file) % 2 === half;
    const fitted = fit(examples.filter((example) => !isAside(example)));
    return examples.filter(isAside).map((example) => ({ ...example, score: scoreOf(example, fitted) }));
  });
  for (const line of [-Infinity, 0, least, 1]) {
    const kept = scored.filter(({ score }) => score >= line);
    const right = kept.filter(({ isAddressed }) => isAddressed).length;
    console.log(`From ${line}, fitted on the other half: ${right} addressed, ${kept.length - right} not`);
  }
});
