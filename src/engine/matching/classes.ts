import { z } from 'zod';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';

const names = z.array(z.string());

/** The classes of each of the question encoder's heads, in the order of its outputs. The trainer reads the same file. */
export const HEADS = readContentFile(
  packagePath('content/matching/classes.json'),
  z.strictObject({ intent: names, leans: names, hold: names, advice: names, form: names }),
);
export type Head = keyof typeof HEADS;
