import { z } from 'zod';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';

export const CALIBRATION_PATH: string = packagePath('content/judge/calibration.json');

const chance = z.number().min(0).max(1);
/** The least chance at which a label is given, and the least at which it needs no "check this". */
const thresholds = z.strictObject({ given: chance, sure: chance });

const schema = z.strictObject({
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
