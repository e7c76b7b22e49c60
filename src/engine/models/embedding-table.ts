import { ENCODER } from './model-manifest.js';
import type { Weights } from './open-safetensors.js';
import { quantise } from './quantise.js';

// The table stays outside the graphs, so that the encoder and the tagger share one copy of its 96 MB.
// Layout: float32 position rows, a float32 scale per word, int8 word rows.
const { width, positions } = ENCODER;
const WORDS = 'embeddings.word_embeddings.weight';
const POSITION_BYTES = positions * width * 4;

function view(buffer: ArrayBufferLike): { places: Float32Array; scales: Float32Array; rows: Int8Array } {
  const words = (buffer.byteLength - POSITION_BYTES) / (4 + width);
  return {
    places: new Float32Array(buffer, 0, positions * width),
    scales: new Float32Array(buffer, POSITION_BYTES, words),
    rows: new Int8Array(buffer, POSITION_BYTES + words * 4),
  };
}

export function buildEmbeddingTable(weights: Weights): Uint8Array {
  const [words = 0] = weights.shape(WORDS);
  const table = new Uint8Array(POSITION_BYTES + words * (4 + width));
  const { places, scales, rows } = view(table.buffer);
  const firstSegment = weights.read('embeddings.token_type_embeddings.weight');
  const learned = weights.read('embeddings.position_embeddings.weight');
  places.set(learned.map((value, i) => value + (firstSegment[i % width] ?? 0)));
  for (let word = 0; word < words; word++) {
    scales[word] = quantise(weights.read(WORDS, word * width, width), 127, rows, word * width);
  }
  return table;
}

/** Returns the function that turns token ids into a graph's `embeddings` input. */
export function openEmbeddingTable(table: Uint8Array): (ids: readonly number[]) => Float32Array {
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
