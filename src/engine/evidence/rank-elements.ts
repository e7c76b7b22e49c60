import { z } from 'zod';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';
import { type Likeness, SIGNALS } from './measure-likeness.js';

export const SEARCH_WEIGHTS_PATH: string = packagePath('content/judge/search-weights.json');

/** Hardly any passage that bears on an element scores below `floor`. */
const schema = z.strictObject({ weights: z.record(z.enum(SIGNALS), z.number()), floor: z.number() });

let loaded: z.infer<typeof schema> | undefined;

/** training/judge/fit-search.ts fits these. */
export function searchWeights(): z.infer<typeof schema> {
  loaded ??= readContentFile(SEARCH_WEIGHTS_PATH, schema);
  return loaded;
}

/** How likely the passage is to bear on each element, as a logit. */
export function scoreElements(likeness: Likeness): Float32Array {
  const { weights } = searchWeights();
  const scores = new Float32Array(likeness.meaning.length);
  for (const signal of SIGNALS) {
    const [weight, values] = [weights[signal], likeness[signal]];
    for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] as number) + weight * (values[at] as number);
  }
  return scores;
}

/** The positions of the highest scores, the highest first. */
export function highest(scores: ArrayLike<number>, count: number): number[] {
  const least = Float32Array.from(scores).sort().at(-count) ?? -Infinity;
  const positions: number[] = [];
  for (let at = 0; at < scores.length; at++) if ((scores[at] as number) >= least) positions.push(at);
  return positions.sort((a, b) => (scores[b] as number) - (scores[a] as number)).slice(0, count);
}
