import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Engine } from '../../src/engine/engine.js';
import { clauseParts } from '../../src/engine/knowledge/clause-ids.js';

export type Figures = Record<string, number>;
export type Measure = (run: {
  engine: Engine;
  folder: string;
  unscoped: boolean;
  miss(text: string): void;
}) => Promise<Figures>;

export function readRows<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema>[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line, at) => {
      if (!line.trim()) return [];
      try {
        return [schema.parse(JSON.parse(line.trim()))];
      } catch (error) {
        throw new Error(
          `${path}, line ${at + 1}: ${error instanceof z.ZodError ? z.prettifyError(error) : 'not valid JSON'}`,
        );
      }
    });
}

export function readSets<Schema extends z.ZodType>(
  folder: string,
  schema: Schema,
): [name: string, rows: z.output<Schema>[]][] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.jsonl'));
  return files.sort().map((file) => [file.slice(0, -'.jsonl'.length), readRows(join(folder, file), schema)]);
}

/** Gathers values under names, and gives the mean of each. */
export function createTally(): { add(name: string, value: number | boolean): void; means(): Figures } {
  const values = new Map<string, number[]>();
  const mean = (list: number[]): number =>
    Math.round((list.reduce((sum, value) => sum + value, 0) / list.length) * 1000) / 1000;
  return {
    add: (name, value) => void values.set(name, [...(values.get(name) ?? []), Number(value)]),
    means: () => Object.fromEntries([...values].map(([name, list]) => [name, mean(list)])),
  };
}

export function printRow(name: string, figures: Figures): void {
  console.log(
    name.padEnd(28),
    Object.entries(figures)
      .map(([figure, value]) => `${figure} ${value.toFixed(3)}`)
      .join('  '),
  );
}

/** An id cut to the depth at which clauses are compared, with a closing dot so that a prefix test is exact. */
export function comparedAs(framework: string, id: string): string {
  const parts = clauseParts(id);
  let depth = framework.startsWith('iso-') && parts[0] === 'a' ? 3 : 2;
  if (/^art/i.test(id) && !framework.startsWith('gdpr-')) depth = 1;
  if (framework === 'hipaa') depth = parts.slice(1, 3).join() === '308,a' ? 4 : 3;
  if (framework === 'soc-2' || framework === 'esg') depth = 3;
  return `${parts.slice(0, depth).join('.')}.`;
}

export const comparable = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
