import { readFileSync } from 'node:fs';
import { CORE_SCHEMA, load } from 'js-yaml';
import { z } from 'zod';

/** Reads a YAML file against its schema; a fault names the file and the place in it. */
export function readContentFile<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  const parsed = schema.safeParse(load(readFileSync(path, 'utf8'), { filename: path, schema: CORE_SCHEMA }));
  if (!parsed.success) throw new Error(`${path} is not valid:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
