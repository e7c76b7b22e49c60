import { ENCODER, type ModelSource } from './model-manifest.js';
import type { Weights } from './open-safetensors.js';
import { quantise } from './quantise.js';

// The table stays outside the graphs, so that the encoder and the tagger share one copy of its 96 MB.
// Layout: float32 position rows, a float32 scale per word, int8 word rows.
const { width, positions } = ENCODER;
const POSITION_BYTES = positions * width * 4;

function view(buffer: ArrayBufferLike): { places: Float32Array; scales: Float32Array; rows: Int8Array } {
  const words = (buffer.byteLength - POSITION_BYTES) / (4 + width);
  return {
    places: new Float32Array(buffer, 0, positions * width),
    scales: new Float32Array(buffer, POSITION_BYTES, words),
    rows: new Int8Array(buffer, POSITION_BYTES + words * 4),
  };
}

/** Where each architecture keeps its embeddings, and the row of its first position. DeBERTa adds no positions. */
const LAYOUTS: Record<ModelSource['architecture'], { prefix: string; firstPosition?: number }> = {
  bert: { prefix: 'embeddings', firstPosition: 0 },
  roberta: { prefix: 'roberta.embeddings', firstPosition: 2 },
  deberta: { prefix: 'deberta.embeddings' },
};

export function buildEmbeddingTable(weights: Weights, architecture: ModelSource['architecture']): Uint8Array {
  const { prefix, firstPosition } = LAYOUTS[architecture];
  const wordTensor = `${prefix}.word_embeddings.weight`;
  const [words = 0] = weights.shape(wordTensor);
  const table = new Uint8Array(POSITION_BYTES + words * (4 + width));
  const { places, scales, rows } = view(table.buffer);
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

export function openEmbeddingTable(table: Uint8Array): LookUp {
  const { places, scales, rows } = view(table.buffer);
  return (ids) => {
    const summed = places.slice(0, ids.length * width);
    ids.forEach((id, token) => {
      const scale = scales[id] ?? 0;
      for (let i = 0, at = token * width; i < width; i++, at++) {
        summed[at] = (summed[at] ?? 0) + (rows[id * width + i] ?? 0) * scale;
      }
    });
    return summed;
  };
}
