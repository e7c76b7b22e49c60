import { z } from 'zod';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';

export const CALIBRATION_PATH: string = packagePath('content/judge/calibration.json');

const chance = z.number().min(0).max(1);
/** The least chance at which a label is given, and the least at which it needs no "check this". */
const thresholds = z.strictObject({ given: chance, sure: chance });

/** The weights of each judge's logits, and of how far the pair's cosine lies above `neutral`. */
const blend = z.strictObject({ first: z.number(), second: z.number(), likeness: z.number(), neutral: z.number() });
export type Blend = z.infer<typeof blend>;

const schema = z.strictObject({
  /** For a pair that a small judge has read, and for one that the large English judge has read too. */
  once: blend,
  twice: blend,
  /** In place of `twice` for a questionnaire's row, of which the large judge has seen many more than the small one. */
  row: blend,
  /** In place of both for a pair that is not wholly English. */
  multilingual: blend,
  /** The least chance of bearing on its claim at which a pair is read twice. */
  rereadFrom: chance,
  states: thresholds,
  /** Of stating or giving a part, together. */
  partly: thresholds,
  plans: thresholds,
  contradicts: thresholds,
  /** Of stating or giving a part: too low for credit, yet worth a person's look. */
  nearMiss: chance,
});

export type Calibration = z.infer<typeof schema>;

let loaded: Calibration | undefined;

/** training/judge/calibrate.ts fits these on pairs that the judge was not trained on. */
export function calibration(): Calibration {
  loaded ??= readContentFile(CALIBRATION_PATH, schema);
  return loaded;
}
