import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { packagePath } from '../package-path.js';
import { baseOf, type Embedder, ENCODER, MODEL_SOURCES, type TextRole } from './model-manifest.js';
import type { EmbedOptions, Models } from './models.js';
import { EVIDENCE_ENCODER_PATH, tunedDigest } from './tuned-files.js';
import { createMatrix, packVector, type VectorMatrix } from './vector-matrix.js';

export interface VectorSet {
  name: string;
  model: Embedder;
  role: TextRole;
  texts: readonly string[];
}

// A file is a run of records: a key, then an int8 vector.
const KEY_BYTES = 8;
const RECORD_BYTES = KEY_BYTES + ENCODER.width;
type Records = Map<string, Int8Array>;

const fileName = (set: VectorSet): string => `${set.name}.${set.model}.bin`;
export const shippedPath = (set: VectorSet): string => packagePath(`content/vectors/${fileName(set)}`);

function keysOf({ model, role, texts }: VectorSet): string[] {
  const { revision, prefixes } = MODEL_SOURCES[baseOf(model)];
  const tuning = model === 'evidence' ? tunedDigest(EVIDENCE_ENCODER_PATH) : '';
  const digest = (text: string): string =>
    createHash('sha256')
      .update(revision + tuning + prefixes[role] + text)
      .digest('hex');
  return texts.map((text) => digest(text).slice(0, KEY_BYTES * 2));
}

function parseRecords(stored: Uint8Array): Records {
  const bytes = Buffer.from(stored.buffer, stored.byteOffset, stored.byteLength);
  const records: Records = new Map();
  for (let at = 0; at + RECORD_BYTES <= bytes.length; at += RECORD_BYTES) {
    const row = new Int8Array(bytes.buffer, bytes.byteOffset + at + KEY_BYTES, ENCODER.width);
    records.set(bytes.toString('hex', at, at + KEY_BYTES), row);
  }
  return records;
}

function serialise(records: Records): Uint8Array {
  return Buffer.concat([...records].flatMap(([key, row]) => [Buffer.from(key, 'hex'), Buffer.from(row)]));
}

async function readRecords(path: string): Promise<Records> {
  return parseRecords(await readFile(path).catch(() => Buffer.alloc(0)));
}

async function writeRecords(path: string, records: Records): Promise<void> {
  const partial = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, serialise(records));
  await rename(partial, path);
}

/** Encodes the set's texts that are not `known`, and returns their records. */
async function encodeMissing(
  models: Models,
  set: VectorSet,
  known: Records,
  options: Omit<EmbedOptions, 'role'> = {},
): Promise<Records> {
  const missing = [...new Map(keysOf(set).map((key, at) => [key, set.texts[at] ?? '']))].filter(
    ([key]) => !known.has(key),
  );
  const vectors = await models.embed(
    set.model,
    missing.map(([, text]) => text),
    { ...options, role: set.role },
  );
  return new Map(missing.map(([key], at) => [key, packVector(vectors[at] as Float32Array)]));
}

/** The set's records in its own order: shipped if possible, else cached, else computed and cached. */
async function gather(models: Models, set: VectorSet): Promise<[string, Int8Array][]> {
  const keys = keysOf(set);
  let known = await readRecords(shippedPath(set));
  if (!keys.every((key) => known.has(key))) {
    const cachePath = join(models.cacheFolder, 'vectors', fileName(set));
    const cached = await readRecords(cachePath);
    const computed = await encodeMissing(models, set, new Map([...known, ...cached]));
    // A read-only cache costs time at the next start, and nothing else.
    if (computed.size > 0) await writeRecords(cachePath, new Map([...cached, ...computed])).catch(() => {});
    known = new Map([...cached, ...computed, ...known]);
  }
  return keys.map((key) => [key, known.get(key) as Int8Array]);
}

/** For a user's texts: the records as bytes, for the caller to seal. Nothing is written to disk. */
export async function encodeRecords(
  models: Models,
  sets: readonly VectorSet[],
  { signal, onProgress }: Omit<EmbedOptions, 'role'>,
): Promise<Uint8Array> {
  const total = sets.reduce((sum, { texts }) => sum + texts.length, 0);
  const records: Records = new Map();
  for (const set of sets) {
    const before = records.size;
    const computed = await encodeMissing(models, set, records, {
      signal,
      onProgress: (done) => onProgress?.(before + done, total),
    });
    for (const [key, row] of computed) records.set(key, row);
  }
  return serialise(records);
}

export async function matrixFromRecords(models: Models, stored: Uint8Array, set: VectorSet): Promise<VectorMatrix> {
  const known = parseRecords(stored);
  const computed = await encodeMissing(models, set, known);
  return createMatrix(keysOf(set).map((key) => (known.get(key) ?? computed.get(key)) as Int8Array));
}

/** One row per text. For our own content only, never a user's: missing vectors are cached on disk, unsealed. */
export async function loadVectors(models: Models, set: VectorSet): Promise<VectorMatrix> {
  return createMatrix((await gather(models, set)).map(([, row]) => row));
}

export async function shipVectors(models: Models, set: VectorSet): Promise<void> {
  await writeRecords(shippedPath(set), new Map(await gather(models, set)));
}

export async function countUnshipped(set: VectorSet): Promise<number> {
  const shipped = await readRecords(shippedPath(set));
  return keysOf(set).filter((key) => !shipped.has(key)).length;
}
