import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { MANAGER_IDS } from '../../contract/chat/managers.js';
import { packagePath } from '../package-path.js';
import { clauseKeySchema } from './catalogue-schema.js';
import { readContentFile } from './read-content-file.js';

const text = z.string().trim().min(1);
const statementSchema = z.strictObject({ text, cites: z.array(clauseKeySchema).min(1).max(3) });

const guideSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/),
  title: text,
  managers: z.array(z.enum(MANAGER_IDS)).min(1),
  /** The direct answer. */
  lead: statementSchema,
  /** One sentence each, in order. */
  steps: z.array(statementSchema).min(3),
  /** Good practice that no clause of ours states; it is shown as such. */
  practice: z.array(text).default([]),
  questions: z.array(text).min(4),
});

/** An answer to something that no single clause settles, such as how to prepare for an audit. */
export type Guide = z.infer<typeof guideSchema>;

export function loadGuides(folder: string = packagePath('content/guides')): Guide[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .flatMap((name) => readContentFile(join(folder, name), guideSchema.array()));
}
