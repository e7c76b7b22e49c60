import { z } from 'zod';
import type { Language } from '../../../contract/languages.js';
import { readContentFile } from '../../knowledge/read-content-file.js';
import { ENCODER } from '../../models/model-manifest.js';
import type { Models } from '../../models/models.js';
import { loadVectors, type VectorSet } from '../../models/stored-vectors.js';
import { packagePath } from '../../package-path.js';
import { hasNegation } from './forms.js';

/** A kind is taken only when it is this alike, and this far ahead of any that would give another option. */
const LEAST_LIKENESS = 0.42;
const LEAST_LEAD = 0.1;
/** A part with less than this left beside the frames only asks. */
const LEAST_CONTENT = 0.4;
const MOST_PARTS = 12;
const UNCLEAR = 'unclear';

interface Example {
  group: string;
  kind: string;
  text: string;
  isNegated: boolean;
}

const schema = z.record(z.string(), z.record(z.string(), z.array(z.string().min(1)).min(1)));
let examples: Example[] | undefined;

export function loadWordings(): Example[] {
  examples ??= Object.entries(readContentFile(packagePath('content/decisions/wordings.yaml'), schema)).flatMap(
    ([group, kinds]) =>
      Object.entries(kinds).flatMap(([kind, texts]) =>
        texts.map((text) => ({ group, kind, text, isNegated: hasNegation(text, 'en') })),
      ),
  );
  return examples;
}

export const wordingVectorSet = (): VectorSet => ({
  name: 'decisions',
  model: 'multilingual',
  role: 'query',
  texts: loadWordings().map(({ text }) => text),
});

const dot = (a: Float32Array, b: Float32Array): number =>
  a.reduce((sum, value, at) => sum + value * (b[at] as number), 0);

/** What is left of a unit vector beside some directions, as a unit vector, and how much that is. */
function without(directions: readonly Float32Array[], vector: Float32Array): { rest: Float32Array; share: number } {
  const rest = directions.reduce((left, direction) => {
    const along = dot(left, direction);
    return left.map((value, at) => value - along * (direction[at] as number));
  }, vector);
  const share = Math.sqrt(dot(rest, rest));
  return { rest: rest.map((value) => value / share), share };
}

/** To the encoder, "Does a hospital need a DPO?" is mostly about DPOs. Without the frames' directions it is about hospitals. */
async function encodeWordings(models: Models) {
  const { rows, scales } = await loadVectors(models, wordingVectorSet());
  const all = loadWordings().map((example, row) => ({
    ...example,
    vector: Float32Array.from(
      rows.subarray(row * ENCODER.width, (row + 1) * ENCODER.width),
      (value) => value * (scales[row] as number),
    ),
  }));
  const frames: Float32Array[] = [];
  for (const { group, vector } of all) if (group === 'frames') frames.push(without(frames, vector).rest);
  const wordings = all
    .filter(({ group }) => group !== 'frames')
    .map((example) => ({ ...example, vector: without(frames, example.vector).rest }));
  return { frames, wordings };
}
let encoded: Awaited<ReturnType<typeof encodeWordings>> | undefined;

/** Each sentence, and each of its clauses. A `|` marks where a figure was cut out. */
function splitParts(text: string): string[] {
  const sentences = text.split(/(?<=[.!?])\s+|(?<=[。！？؟\n])/);
  const parts = sentences.flatMap((sentence) => [
    sentence.replaceAll('|', ' '),
    ...sentence.split(/[|,;:，；：،]| [-–—] /),
  ]);
  const tidy = parts.map((part) => part.replace(/\s+/g, ' ').replace(/^\P{L}+|[\s.。]+$/gu, ''));
  return [...new Set(tidy)].filter((part) => /\p{L}{3}|\p{Script=Han}{2}/u.test(part)).slice(0, MOST_PARTS);
}

/** For each part of a text, how alike it is to each kind of a group. */
export type KindCosines = Map<string, number>[];

export async function measureKinds(
  models: Models,
  group: string,
  text: string,
  language: Language,
): Promise<KindCosines> {
  const parts = splitParts(text);
  encoded ??= await encodeWordings(models);
  const { frames, wordings } = encoded;
  const vectors = await models.embed('multilingual', parts, { role: 'query' });
  return vectors.flatMap((vector, at) => {
    const { rest, share } = without(frames, vector);
    if (share < LEAST_CONTENT) return [];
    const isNegated = hasNegation(parts[at] ?? '', language);
    const best = new Map<string, number>();
    for (const example of wordings) {
      if (example.group !== group || example.isNegated !== isNegated) continue;
      best.set(example.kind, Math.max(best.get(example.kind) ?? 0, dot(rest, example.vector)));
    }
    return best;
  });
}

/** The option whose kinds are clearly ahead in some part of the text, if no other part speaks against it. */
export function chooseOption(
  likeness: KindCosines,
  options: Readonly<Record<string, readonly string[]>>,
): string | undefined {
  const optionOf = (kind: string) => Object.keys(options).find((option) => options[option]?.includes(kind));
  const readings = likeness
    .flatMap((part) => {
      const ranked = [...part].sort((a, b) => b[1] - a[1]);
      const [kind, score] = ranked[0] ?? [UNCLEAR, 0];
      if (kind === UNCLEAR || score < LEAST_LIKENESS) return [];
      const option = optionOf(kind);
      const [, next = 0] = ranked.find(([other]) => optionOf(other) !== option) ?? [];
      return { option, score, isClear: score - next >= LEAST_LEAD };
    })
    .sort((a, b) => b.score - a.score);
  const best = readings.find(({ isClear }) => isClear);
  const isOpposed = readings.some(
    ({ option, score, isClear }) =>
      option !== best?.option && (score > (best?.score ?? 0) - LEAST_LEAD || (isClear && option)),
  );
  return isOpposed ? undefined : best?.option;
}
