import type { Blend, Calibration } from '../../src/engine/evidence/calibration.js';
import { bearingOf, blend, chancesOf, likenessesOf, type Opinions } from '../../src/engine/evidence/read-pair.js';
import type { Models } from '../../src/engine/models/models.js';
import type { JudgeClass } from '../../src/engine/models/tokenize-pair.js';
import type { TrainingPair } from './build-pairs.js';
import { isRow } from './read-questions.js';

export type Blends = Pick<Calibration, 'once' | 'twice' | 'row' | 'multilingual' | 'rereadFrom'>;

interface Example extends Opinions {
  truth: JudgeClass;
  isRow: boolean;
  /** Which weights it gets. */
  blend: keyof Omit<Blends, 'rereadFrom'>;
}

/** A large judge takes three times as long, and below this chance it seldom lifts a pair to any label. */
const REREAD_FROM = 0.15;
const STRIDES: Blend = { first: 0.01, second: 0.01, likeness: 0.1, neutral: 0.01 };

/** Moves one weight at a time for as long as that makes the labels likelier. */
function fitBlend(examples: readonly Example[], start: Blend): Blend {
  const lossOf = (weights: Blend): number =>
    examples.reduce((sum, example) => sum - Math.log(chancesOf(blend(example, weights))[example.truth]), 0);
  let [best, least, before] = [start, lossOf(start), Infinity];
  while (least < before) {
    before = least;
    for (const name of Object.keys(STRIDES) as (keyof Blend)[]) {
      for (const strides of [5, -5, 1, -1]) {
        const tried = { ...best, [name]: Number((best[name] + strides * STRIDES[name]).toFixed(2)) };
        const loss = lossOf(tried);
        if (loss < least) [best, least] = [tried, loss];
      }
    }
  }
  return best;
}

/** Fits how the models' opinions add up, and gives each pair's logits as `readPair` would with those weights. */
export async function fitBlends(
  models: Models,
  pairs: readonly TrainingPair[],
  truths: readonly JudgeClass[],
): Promise<{ blends: Blends; logits: number[][] }> {
  const examples: Example[] = [];
  for (const [at, pair] of pairs.entries()) {
    const [first = []] = await models.read([pair]);
    const [likeness] = await likenessesOf(models, pair.claim, [pair.passage]);
    examples.push({
      first,
      likeness,
      truth: truths[at] as JudgeClass,
      isRow: isRow(pair),
      blend: 'once',
    });
  }
  const once = fitBlend(
    examples.filter((example) => !example.isRow),
    { first: 1, second: 0, likeness: 5, neutral: 0.5 },
  );
  for (const [at, example] of examples.entries()) {
    if (!example.isRow && bearingOf(blend(example, once)) < REREAD_FROM) continue;
    const { logits, isEnglish } = await models.reread(pairs[at] as TrainingPair);
    example.second = logits;
    example.blend = isEnglish ? (example.isRow ? 'row' : 'twice') : 'multilingual';
  }
  const fitReread = (name: Example['blend']): Blend =>
    fitBlend(
      examples.filter((example) => example.blend === name),
      { ...once, first: 0.5, second: 0.5 },
    );
  const blends = { once, twice: fitReread('twice'), row: fitReread('row'), multilingual: fitReread('multilingual') };
  return {
    blends: { ...blends, rereadFrom: REREAD_FROM },
    logits: examples.map((example) => blend(example, blends[example.blend])),
  };
}
