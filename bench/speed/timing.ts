import type { Engine } from '../../src/engine/engine.js';
import type { BareModels } from './bare-models.js';
import type { SampleDocument } from './sample-documents.js';

export interface Bench {
  /** With the models in their worker thread, as the product runs them. */
  engine(): Promise<Engine>;
  bare(): Promise<BareModels>;
  documents: SampleDocument[];
  /** From 0 to 1: how much of the long measurements to run. */
  share: number;
}

export interface Result {
  name: string;
  /** In milliseconds, unless `unit` says otherwise. */
  measured: number;
  unit?: string;
  /** What it is compared with. */
  beside?: [name: string, value: number];
  /** The target: for the ratio, or for the figure itself. */
  mostTimes?: number;
  most?: number;
}

export type Measurement = (bench: Bench) => AsyncGenerator<Result>;

export async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** The median time of each, taken in turns so that other work on the machine slows them alike. One round warms up. */
export async function timeInTurns<Name extends string>(
  rounds: number,
  works: Record<Name, (round: number) => Promise<unknown>>,
): Promise<Record<Name, number>> {
  const timed = (Object.keys(works) as Name[]).map((name) => ({ name, times: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { name, times } of timed) times.push(await time(() => works[name](round)));
  }
  return Object.fromEntries(timed.map(({ name, times }) => [name, median(times.slice(1))])) as Record<Name, number>;
}

export function holds({ measured, beside, most = Infinity, mostTimes = Infinity }: Result): boolean {
  return measured <= most && (!beside || measured / beside[1] <= mostTimes);
}

export function describeResult(result: Result): string {
  const { name, measured, unit = 'ms', beside, most, mostTimes } = result;
  const figure = (value: number): string =>
    `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;
  const ratio = beside ? `${(measured / beside[1]).toFixed(2)} × ${beside[0]} (${figure(beside[1])})` : '';
  const target = mostTimes ? `${mostTimes} ×` : most !== undefined && figure(most);
  const verdict = target ? `${holds(result) ? 'within' : 'OVER'} ${target}` : '';
  return `${name.padEnd(38)}${figure(measured).padStart(11)}  ${ratio.padEnd(52)}${verdict}`.trimEnd();
}
