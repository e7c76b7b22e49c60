import { readFile } from 'node:fs/promises';
import type { Corpus } from '../knowledge/corpus.js';
import { perCorpus } from '../knowledge/per-corpus.js';
import { ENCODER } from '../models/model-manifest.js';
import type { Models } from '../models/models.js';
import { loadVectors, type VectorSet } from '../models/stored-vectors.js';
import { createMatrix, packVector, type VectorMatrix } from '../models/vector-matrix.js';
import { packagePath } from '../package-path.js';
import type { WrittenEntry } from './entries.js';

/** Learnt together with the question encoder: an int8 row and a float32 leaning for each line of `keys`. */
export const ENTRY_VECTORS = {
  keys: packagePath('content/matching/entries.txt'),
  rows: packagePath('content/matching/entries.bin'),
  leanings: packagePath('content/matching/leanings.bin'),
};

/** For an entry that the encoder was not trained on: the mean of its questions. */
async function meanVector(models: Models, questions: readonly string[]): Promise<Int8Array> {
  const sum = new Float32Array(ENCODER.width);
  for (const question of questions) {
    const { vector } = await models.encodeMessage(question);
    sum.set(vector.map((value, at) => value + (sum[at] as number)));
  }
  return packVector(sum);
}

/** The English encoder was never tuned on the entries, so it errs in other places than the question encoder. */
export function englishVectorSet({ name, entries }: Corpus<WrittenEntry>): VectorSet {
  const texts = entries.map(({ title, statements }) => `${title} ${statements.join(' ')}`);
  return { name, model: 'english', role: 'passage', texts };
}

export interface EntryVectors {
  learnt: VectorMatrix;
  english: VectorMatrix;
  /** The log-odds that "yes" answers a question of this stance; 0 for an entry that was not learnt. */
  yesOdds(entry: WrittenEntry, stance: readonly number[]): number;
}

const remember = perCorpus<Promise<EntryVectors>>();

export function entryVectors(models: Models, corpus: Corpus<WrittenEntry>): Promise<EntryVectors> {
  return remember(corpus, 'vectors', async () => {
    const [keys, bytes] = [await readFile(ENTRY_VECTORS.keys, 'utf8'), await readFile(ENTRY_VECTORS.rows)];
    const places = new Map(keys.split(/\r?\n/).map((key, at) => [key, at]));
    const leanings = new Float32Array(new Uint8Array(await readFile(ENTRY_VECTORS.leanings)).buffer);
    const yesOdds = ({ key }: WrittenEntry, stance: readonly number[]): number =>
      stance.reduce((sum, value, at) => sum + value * (leanings[(places.get(key) ?? -1) * stance.length + at] ?? 0), 0);
    const rows: Int8Array[] = [];
    for (const entry of corpus.items) {
      const place = places.get(entry.key);
      rows.push(
        place === undefined
          ? await meanVector(models, entry.textIn('en').questions)
          : new Int8Array(bytes.buffer, bytes.byteOffset + place * ENCODER.width, ENCODER.width),
      );
    }
    return { yesOdds, learnt: createMatrix(rows), english: await loadVectors(models, englishVectorSet(corpus)) };
  });
}
