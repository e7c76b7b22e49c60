import { ENCODER } from './model-manifest.js';
import { createOnnxGraph, type OnnxGraph } from './onnx-graph.js';
import type { Weights } from './open-safetensors.js';
import { quantise } from './quantise.js';

// At ±127 the int8 products overflow on processors without VNNI, which costs more accuracy than the lost bit.
const WEIGHT_LIMIT = 63;

/** An int8 dense step with the weights called `name`. On a constant, it is worked out once, when the graph loads. */
export type AddDense = (input: string, name: string, isConstant?: boolean) => string;
/** Self-attention over `state` with the weights under `name`. */
export type AddAttention = (state: string, name: string, dense: AddDense) => string;

export const widthOf = (weights: Weights): number => weights.shape('embeddings.LayerNorm.weight')[0] ?? 0;

const plainAttention =
  (graph: OnnxGraph): AddAttention =>
  (state, name, dense) => {
    const projections = ['query', 'key', 'value'].map((part) => dense(state, `${name}.${part}`));
    return graph.node('com.microsoft.MultiHeadAttention', projections, { num_heads: ENCODER.heads });
  };

interface LayerOptions {
  attend?: AddAttention;
  /** For a network in which a few tokens have values so large that one int8 scale for the text would flatten the rest. */
  scalesByToken?: boolean;
  /** For a head that reads only the first token: the last layer then works out no other's state. */
  endsInFirstToken?: boolean;
}

/**
 * Adds an int8 BERT that takes one text's summed embeddings as `embeddings`, and returns each layer's token states.
 * A text is never padded, so no attention mask is needed.
 */
export function addEncoderLayers(
  graph: OnnxGraph,
  weights: Weights,
  layers: number,
  normEpsilon: number,
  { attend = plainAttention(graph), scalesByToken = false, endsInFirstToken = false }: LayerOptions = {},
): string[] {
  const epsilon = { float: normEpsilon };
  const tensor = (name: string): string => graph.constant(weights.read(name), weights.shape(name));

  const quantised = new Map<string, string[]>();
  const quantiseDense = (name: string): string[] => {
    const [outputs = 0, inputs = 0] = weights.shape(`${name}.weight`);
    const values = weights.read(`${name}.weight`);
    const transposed = new Int8Array(values.length);
    const scales = Float32Array.from({ length: outputs }, (_, row) =>
      quantise(values.subarray(row * inputs, (row + 1) * inputs), WEIGHT_LIMIT, transposed, row, outputs),
    );
    const matrix = [graph.constant(transposed, [inputs, outputs]), graph.constant(scales, [outputs])];
    return [...matrix, '', tensor(`${name}.bias`)];
  };
  const dense: AddDense = (input, name, isConstant) => {
    const constants = quantised.get(name) ?? quantiseDense(name);
    quantised.set(name, constants);
    const [matrix = '', scales = '', , bias = ''] = constants;
    if (scalesByToken && !name.includes('attention')) {
      const largest = graph.node('ReduceMax', [graph.node('Abs', [input])], { axes: [2] });
      const scaled = graph.node('com.microsoft.DynamicQuantizeMatMul', [
        graph.node('Div', [input, largest]),
        matrix,
        scales,
      ]);
      return graph.node('Add', [graph.node('Mul', [scaled, largest]), bias]);
    }
    if (!isConstant) return graph.node('com.microsoft.DynamicQuantizeMatMul', [input, ...constants]);
    // The runtime folds only standard operators.
    const product = graph.node('MatMul', [input, graph.node('Cast', [matrix], { to: 1 })]);
    return graph.node('Add', [graph.node('Mul', [product, scales]), bias]);
  };
  const norm = (name: string): string[] => [tensor(`${name}.LayerNorm.weight`), tensor(`${name}.LayerNorm.bias`)];
  // The runtime would fuse Add with the norm into SkipLayerNormalization, which takes six times as long. Sum it leaves.
  const residual = (input: string, skip: string, name: string): string =>
    graph.node('LayerNormalization', [graph.node('Sum', [dense(input, `${name}.dense`), skip]), ...norm(name)], {
      epsilon,
    });

  const embeddings = graph.input('embeddings', [1, 'tokens', widthOf(weights)]);
  let state = graph.node('LayerNormalization', [embeddings, ...norm('embeddings')], { epsilon });
  const states: string[] = [];
  for (let layer = 0; layer < layers; layer++) {
    const name = `encoder.layer.${layer}`;
    const needed = (tokens: string): string =>
      endsInFirstToken && layer === layers - 1
        ? graph.node('Gather', [tokens, graph.constant(new BigInt64Array(1), [1])], { axis: 1 })
        : tokens;
    const attended = attend(state, `${name}.attention.self`, dense);
    state = residual(needed(attended), needed(state), `${name}.attention.output`);
    const widened = graph.node('com.microsoft.Gelu', [dense(state, `${name}.intermediate.dense`)]);
    state = residual(widened, state, `${name}.output`);
    states.push(state);
  }
  return states;
}

/** Gives `states`: the token states of `outputLayers`, joined. Later layers are left out. */
export function buildEncoderGraph(weights: Weights, outputLayers: readonly number[]): Uint8Array {
  const graph = createOnnxGraph();
  const states = addEncoderLayers(graph, weights, Math.max(...outputLayers), ENCODER.epsilon);
  const kept = states.filter((_, layer) => outputLayers.includes(layer + 1));
  graph.output('states', graph.node('Concat', kept, { axis: 2 }));
  return graph.serialise();
}
