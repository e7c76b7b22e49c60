import { addEncoderLayers } from './build-encoder-graph.js';
import { LARGE_JUDGE, type LargeJudgeName } from './model-manifest.js';
import { createOnnxGraph } from './onnx-graph.js';
import { openSafetensors, type Weights } from './open-safetensors.js';
import { relativeAttention } from './relative-attention.js';
import { adapterPath } from './tuned-files.js';

/** Adds the product of `up` and `down` to `values`. */
function addProduct(values: Float32Array, up: Float32Array, down: Float32Array, rank: number): void {
  const inputs = down.length / rank;
  for (let row = 0; row < up.length / rank; row++) {
    for (let part = 0; part < rank; part++) {
      const factor = up[row * rank + part] as number;
      for (let at = row * inputs, from = part * inputs, end = at + inputs; at < end; at++, from++)
        values[at] = (values[at] as number) + factor * (down[from] as number);
    }
  }
}

function adapt(published: Weights, adapter: Weights): Weights {
  const find = (name: string): [Weights, string] =>
    adapter.has(name) ? [adapter, name] : [published, published.has(name) ? name : `deberta.${name}`];
  return {
    ...adapter,
    shape(name) {
      const [holder, key] = find(name);
      return holder.shape(key);
    },
    read(name) {
      const [holder, key] = find(name);
      const values = holder.read(key);
      const [up, down] = [name.replace(/weight$/, 'up'), name.replace(/weight$/, 'down')];
      if (up !== name && adapter.has(up))
        addProduct(values, adapter.read(up), adapter.read(down), adapter.shape(down)[0] ?? 0);
      return values;
    },
  };
}

/** `AdaptedNetwork` of training/judge/networks.py. Whole, it would be too large to ship, so it is built where it runs. */
export function buildLargeJudgeGraph(judge: LargeJudgeName, published: Weights): Uint8Array {
  const weights = adapt(published, openSafetensors(adapterPath(judge)));
  const graph = createOnnxGraph();
  const tensor = (name: string): string => graph.constant(weights.read(name), weights.shape(name));
  const dense = (input: string, name: string): string =>
    graph.node('Gemm', [input, tensor(`${name}.weight`), tensor(`${name}.bias`)], { transB: 1 });
  try {
    const { layers, epsilon } = LARGE_JUDGE;
    const states = addEncoderLayers(graph, weights, layers, epsilon, {
      attend: relativeAttention(graph, weights, epsilon),
      scalesByToken: true,
      endsInFirstToken: true,
    });
    const first = graph.node('Flatten', states.slice(-1));
    const pooled = graph.node('com.microsoft.Gelu', [dense(first, 'pooler.dense')]);
    graph.output('logits', graph.node('Div', [dense(pooled, 'head'), tensor('temperature')]));
    return graph.serialise();
  } finally {
    weights.close();
  }
}
