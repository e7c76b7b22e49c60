import { fstatSync, openSync, readSync } from 'node:fs';
import { ENCODER, type ModelSource } from './model-manifest.js';
import type { Weights } from './open-safetensors.js';
import { quantise } from './quantise.js';

// The table stays outside the graphs, and on disk: the tables come to 350 MB, of which a text needs a few rows.
// Layout: float32 position rows, a float32 scale per word, int8 word rows.
const { positions } = ENCODER;

/** Where each architecture keeps its embeddings, and the row of its first position. DeBERTa adds no positions. */
const LAYOUTS: Record<ModelSource['architecture'], { prefix: string; firstPosition?: number }> = {
  bert: { prefix: 'embeddings', firstPosition: 0 },
  roberta: { prefix: 'roberta.embeddings', firstPosition: 2 },
  deberta: { prefix: 'deberta.embeddings' },
};

export function buildEmbeddingTable(weights: Weights, architecture: ModelSource['architecture']): Uint8Array {
  const { prefix, firstPosition } = LAYOUTS[architecture];
  const wordTensor = `${prefix}.word_embeddings.weight`;
  const [words = 0, width = 0] = weights.shape(wordTensor);
  const table = new Uint8Array(positions * width * 4 + words * (4 + width));
  const places = new Float32Array(table.buffer, 0, positions * width);
  const scales = new Float32Array(table.buffer, places.byteLength, words);
  const rows = new Int8Array(table.buffer, places.byteLength + scales.byteLength);
  if (firstPosition !== undefined) {
    const firstSegment = weights.read(`${prefix}.token_type_embeddings.weight`);
    const learned = weights.read(`${prefix}.position_embeddings.weight`, firstPosition * width, positions * width);
    places.set(learned.map((value, i) => value + (firstSegment[i % width] ?? 0)));
  }
  for (let word = 0; word < words; word++) {
    scales[word] = quantise(weights.read(wordTensor, word * width, width), 127, rows, word * width);
  }
  return table;
}

/** Turns token ids into a graph's `embeddings` input. */
export type LookUp = (ids: readonly number[]) => Float32Array;

/** The file stays open until its thread ends. */
export function openEmbeddingTable(path: string, width: number = ENCODER.width): LookUp {
  const file = openSync(path, 'r');
  const places = new Float32Array(positions * width);
  const scales = new Float32Array((fstatSync(file).size - places.byteLength) / (4 + width));
  readSync(file, places, { position: 0 });
  readSync(file, scales, { position: places.byteLength });
  const row = new Int8Array(width);
  return (ids) => {
    const summed = places.slice(0, ids.length * width);
    ids.forEach((id, token) => {
      readSync(file, row, 0, width, places.byteLength + scales.byteLength + id * width);
      const scale = scales[id] ?? 0;
      for (let i = 0, at = token * width; i < width; i++, at++) summed[at] = (summed[at] ?? 0) + (row[i] ?? 0) * scale;
    });
    return summed;
  };
}
