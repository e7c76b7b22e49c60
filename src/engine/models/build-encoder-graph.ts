import { ENCODER } from './model-manifest.js';
import { createOnnxGraph } from './onnx-graph.js';
import type { Weights } from './open-safetensors.js';
import { quantise } from './quantise.js';

// At ±127 the int8 products overflow on processors without VNNI, which costs more accuracy than the lost bit.
const WEIGHT_LIMIT = 63;

/**
 * An int8 BERT that takes one text's summed embeddings as `embeddings` and gives `states`: the token states of
 * `outputLayers`, joined. Later layers are left out. A text is never padded, so no attention mask is needed.
 */
export function buildEncoderGraph(weights: Weights, outputLayers: readonly number[]): Uint8Array {
  const graph = createOnnxGraph();
  const epsilon = { float: ENCODER.epsilon };
  const tensor = (name: string): string => graph.constant(weights.read(name), weights.shape(name));

  const dense = (input: string, name: string): string => {
    const [outputs = 0, inputs = 0] = weights.shape(`${name}.weight`);
    const values = weights.read(`${name}.weight`);
    const transposed = new Int8Array(values.length);
    const scales = Float32Array.from({ length: outputs }, (_, row) =>
      quantise(values.subarray(row * inputs, (row + 1) * inputs), WEIGHT_LIMIT, transposed, row, outputs),
    );
    const matrix = [graph.constant(transposed, [inputs, outputs]), graph.constant(scales, [outputs])];
    return graph.node('com.microsoft.DynamicQuantizeMatMul', [input, ...matrix, '', tensor(`${name}.bias`)]);
  };
  const norm = (name: string): string[] => [tensor(`${name}.LayerNorm.weight`), tensor(`${name}.LayerNorm.bias`)];
  const residual = (input: string, skip: string, name: string): string =>
    graph.node('com.microsoft.SkipLayerNormalization', [dense(input, `${name}.dense`), skip, ...norm(name)], {
      epsilon,
    });

  const embeddings = graph.input('embeddings', [1, 'tokens', ENCODER.width]);
  let state = graph.node('LayerNormalization', [embeddings, ...norm('embeddings')], { epsilon });
  const kept: string[] = [];
  for (let layer = 0; layer < Math.max(...outputLayers); layer++) {
    const name = `encoder.layer.${layer}`;
    const projections = ['query', 'key', 'value'].map((part) => dense(state, `${name}.attention.self.${part}`));
    const attended = graph.node('com.microsoft.MultiHeadAttention', projections, { num_heads: ENCODER.heads });
    state = residual(attended, state, `${name}.attention.output`);
    const widened = graph.node('com.microsoft.Gelu', [dense(state, `${name}.intermediate.dense`)]);
    state = residual(widened, state, `${name}.output`);
    if (outputLayers.includes(layer + 1)) kept.push(state);
  }
  graph.output('states', graph.node('Concat', kept, { axis: 2 }));
  return graph.serialise();
}
