import { join } from 'node:path';
import { type LookUp, openEmbeddingTable } from './embedding-table.js';
import type { RunGraph, Runtime } from './load-runtime.js';
import { loadTokenizer, type Tokenizer } from './load-tokenizer.js';
import { ENCODER } from './model-manifest.js';
import { EVIDENCE_ENCODER_PATH } from './tuned-files.js';

export interface Encoder {
  tokenizer: Tokenizer;
  embed(text: string): Promise<Float32Array>;
  /** As `embed`, through the evidence encoder's layers. Only for the multilingual encoder. */
  embedEvidence(text: string): Promise<Float32Array>;
  /** For at most 512 ids, special tokens included: each token's states at the model's `featureLayers`, joined. */
  features(ids: readonly number[]): Promise<Float32Array>;
  /** Turns ids into a graph's input, for other layers over the same embeddings. */
  lookUp: LookUp;
}

const { width, positions } = ENCODER;
/** More characters than 512 tokens can hold; tokenising beyond them would be wasted. */
const READ_CHARACTERS = 4000;

function meanDirection(states: Float32Array): Float32Array {
  const sum = new Float32Array(width);
  for (let start = 0; start < states.length; start += width) {
    for (let i = 0; i < width; i++) sum[i] = (sum[i] ?? 0) + (states[start + i] ?? 0);
  }
  const length = Math.hypot(...sum) || 1;
  return sum.map((value) => value / length);
}

export async function loadEncoder(folder: string, runtime: Runtime): Promise<Encoder> {
  const tokenizer = loadTokenizer(folder);
  const lookUp = openEmbeddingTable(join(folder, 'embeddings.bin'));
  const open = (name: string): Promise<RunGraph> => runtime.open(join(folder, name));
  const encode = await open('encoder.onnx');
  let lowerLayers: Promise<RunGraph> | undefined;
  let evidenceLayers: Promise<RunGraph> | undefined;

  async function idsOf(text: string): Promise<number[]> {
    const ids = (await tokenizer.encode(text.slice(0, READ_CHARACTERS))).getIds();
    ids.splice(positions - 1, Math.max(0, ids.length - positions));
    return ids;
  }

  async function features(ids: readonly number[]): Promise<Float32Array> {
    lowerLayers ??= open('features.onnx');
    return (await lowerLayers)(lookUp(ids), width);
  }

  return {
    tokenizer,
    // One text a call: in int8 a vector depends on the others in its batch, and results must be repeatable.
    embed: async (text) => meanDirection(await encode(lookUp(await idsOf(text)), width)),
    async embedEvidence(text) {
      evidenceLayers ??= runtime.open(EVIDENCE_ENCODER_PATH);
      return meanDirection(await (await evidenceLayers)(lookUp(await idsOf(text)), width));
    },
    features,
    lookUp,
  };
}
