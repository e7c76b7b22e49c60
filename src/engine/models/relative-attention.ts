import { type AddAttention, widthOf } from './build-encoder-graph.js';
import type { OnnxGraph } from './onnx-graph.js';
import type { Weights } from './open-safetensors.js';
import { MOST_PAIR_TOKENS } from './tokenize-pair.js';

const HEAD_WIDTH = 64;
const FARTHEST = 128;
const ZERO_DISTANCE = 256;

/** DeBERTa's attention, as in `deberta` of training/judge/networks.py. */
export function relativeAttention(graph: OnnxGraph, weights: Weights, epsilon: number): AddAttention {
  const { node } = graph;
  const heads = widthOf(weights) / HEAD_WIDTH;
  const whole = (...values: number[]): string => graph.constant(BigInt64Array.from(values, BigInt), [values.length]);
  const tensor = (name: string): string => graph.constant(weights.read(name), weights.shape(name));
  const table = node(
    'LayerNormalization',
    ['encoder.rel_embeddings.weight', 'encoder.LayerNorm.weight', 'encoder.LayerNorm.bias'].map(tensor),
    { epsilon: { float: epsilon } },
  );
  const rows = Array.from({ length: 2 * MOST_PAIR_TOKENS - 1 }, (_, at) => at + 1 - MOST_PAIR_TOKENS).map(
    (distance) => Math.max(-FARTHEST, Math.min(FARTHEST, distance)) + ZERO_DISTANCE,
  );
  const rising = node('Gather', [table, whole(...rows)]);
  const falling = node('Gather', [table, whole(...rows.toReversed())]);
  const scale = (3 * HEAD_WIDTH) ** -0.5;
  const [zero, one, last] = [whole(0), whole(1), whole(-1)];
  const split = (state: string, perm: number[]): string =>
    node('Transpose', [node('Reshape', [state, whole(1, -1, heads, HEAD_WIDTH)])], { perm });
  const slice = (value: string, from: string, to: string): string => node('Slice', [value, from, to, last]);

  return (state, name, dense) => {
    const count = node('Shape', ['embeddings'], { start: 1, end: 2 });
    const before = node('Sub', [count, one]);
    const span = node('Add', [before, before]);
    const scoresOf = (projected: string, places: string): string => {
      const middle = whole(MOST_PAIR_TOKENS - 1);
      const near = slice(split(places, [0, 2, 3, 1]), node('Sub', [middle, before]), node('Add', [middle, count]));
      const flat = node('Reshape', [node('MatMul', [split(projected, [0, 2, 1, 3]), near]), whole(1, heads, -1)]);
      const shifted = slice(flat, before, node('Add', [before, node('Mul', [count, span])]));
      return slice(
        node('Reshape', [shifted, node('Concat', [whole(1, heads), count, span], { axis: 0 })]),
        zero,
        count,
      );
    };
    const [query = '', key = '', value = ''] = ['query', 'key', 'value'].map((part) =>
      dense(state, `${name}.${part}_proj`),
    );
    const toPlace = scoresOf(query, dense(falling, `${name}.key_proj`, true));
    const fromPlace = node('Transpose', [scoresOf(key, dense(rising, `${name}.query_proj`, true))], {
      perm: [0, 1, 3, 2],
    });
    const bias = node('Mul', [node('Add', [toPlace, fromPlace]), graph.constant(Float32Array.of(scale), [])]);
    return node('com.microsoft.MultiHeadAttention', [query, key, value, '', '', bias], {
      num_heads: heads,
      scale: { float: scale },
    });
  };
}
