// Usage: tsx training/dump-features.ts PUBLIC_SETS_FOLDER FEATURES_FOLDER
// Writes the encoder's features for every example. Shards are named by their content, so a rerun does only what is new.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Encoder, loadEncoder } from '../src/engine/models/load-encoder.js';
import { loadRuntime } from '../src/engine/models/load-runtime.js';
import { TAGGER_CLASSES } from '../src/engine/models/load-tagger.js';
import { prepareModel } from '../src/engine/models/prepare-model.js';
import { readTokenWindows } from '../src/engine/models/read-token-windows.js';
import { normaliseText } from '../src/engine/privacy/normalise-text.js';
import { readEngineSettings } from '../src/engine/settings.js';
import { buildCorpus } from './build-corpus.js';
import type { Example } from './example.js';

const SHARD_EXAMPLES = 250;
const IGNORED = -100;

/** bfloat16 is the upper half of a float32, rounded. */
function toBfloat16(values: Float32Array): Uint8Array {
  const bits = new Uint32Array(values.buffer);
  const halves = new Uint16Array(bits.length);
  for (let i = 0; i < bits.length; i++) halves[i] = ((bits[i] as number) + 0x8000) >>> 16;
  return new Uint8Array(halves.buffer);
}

async function dumpShard(encoder: Encoder, examples: Example[], path: string): Promise<void> {
  const rows: Uint8Array[] = [];
  const labels: number[][] = [];
  for (const example of examples) {
    const pieces = example.map(({ text, label }) => ({ text: normaliseText(text).text, label }));
    const classAt = pieces.flatMap(({ text, label }) =>
      Array<number>(text.length).fill(label === 'IGNORE' ? IGNORED : TAGGER_CLASSES.indexOf(label)),
    );
    for await (const { offsets, features } of readTokenWindows(encoder, pieces.map(({ text }) => text).join(''))) {
      rows.push(toBfloat16(features));
      labels.push(offsets.map(([start, end]) => (end > start ? Math.max(...classAt.slice(start, end)) : IGNORED)));
    }
  }
  writeFileSync(`${path}.bin`, Buffer.concat(rows));
  writeFileSync(`${path}.json`, JSON.stringify(labels));
}

const [publicFolder, folder] = process.argv.slice(2);
if (!publicFolder || !folder) throw new Error('Usage: dump-features.ts PUBLIC_SETS_FOLDER FEATURES_FOLDER');
mkdirSync(folder, { recursive: true });
process.env.ORT_DISABLE_TELEMETRY = '1';
const settings = readEngineSettings(process.env);
const modelFolder = await prepareModel('multilingual', settings, () => {});
const encoder = await loadEncoder(modelFolder, await loadRuntime(settings.MODEL_THREADS));

const shards: string[] = [];
for (const [set, examples] of buildCorpus(publicFolder)) {
  for (let at = 0; at < examples.length; at += SHARD_EXAMPLES) {
    const shard = examples.slice(at, at + SHARD_EXAMPLES);
    const name = `${set}.${createHash('sha256').update(JSON.stringify(shard)).digest('hex').slice(0, 12)}`;
    if (!existsSync(join(folder, `${name}.json`))) await dumpShard(encoder, shard, join(folder, name));
    shards.push(name);
  }
  console.error(`${set}: ${examples.length} examples`);
}
writeFileSync(join(folder, 'shards.txt'), shards.join('\n'));
