import { packagePath } from '../package-path.js';
import type { Encoder } from './load-encoder.js';
import type { Runtime } from './load-runtime.js';
import type { TaggedToken } from './models.js';
import { createOnnxGraph } from './onnx-graph.js';
import { openSafetensors, type Weights } from './open-safetensors.js';
import { readTokenWindows, TAGGER_COLUMNS } from './read-token-windows.js';

export type Tagger = (text: string) => Promise<TaggedToken[]>;

/** The head's outputs, in order. Organisations and places are learnt only to tell them from people. */
export const TAGGER_CLASSES = ['NONE', 'PERSON', 'ADDRESS', 'ORG', 'PLACE'] as const;
const DILATIONS = [1, 2, 4];

/** The same network as `Head` in training/train.py. */
function buildHeadGraph(weights: Weights): Uint8Array {
  const graph = createOnnxGraph();
  const convolve = (input: string, name: string, dilation = 0): string => {
    const tensors = [`${name}.weight`, `${name}.bias`].map((part) =>
      graph.constant(weights.read(part), weights.shape(part)),
    );
    return graph.node('Conv', [input, ...tensors], { dilations: [dilation || 1], pads: [dilation, dilation] });
  };
  const transpose = (input: string): string => graph.node('Transpose', [input], { perm: [0, 2, 1] });

  const features = transpose(graph.input('features', [1, 'tokens', TAGGER_COLUMNS]));
  let state = graph.node('Relu', [convolve(features, 'project')]);
  DILATIONS.forEach((dilation, layer) => {
    state = graph.node('Add', [state, graph.node('Relu', [convolve(state, `context.${layer}`, dilation)])]);
  });
  graph.output('classes', graph.node('Softmax', [transpose(convolve(state, 'classify'))], { axis: 2 }));
  return graph.serialise();
}

export async function loadTagger(encoder: Encoder, runtime: Runtime): Promise<Tagger> {
  const weights = openSafetensors(packagePath('content/tagger/head.safetensors'));
  const head = await runtime.open(buildHeadGraph(weights)).finally(weights.close);

  return async (text) => {
    const tokens: TaggedToken[] = [];
    for await (const { offsets, features, core } of readTokenWindows(encoder, text)) {
      const classes = await head(features, TAGGER_COLUMNS);
      offsets.slice(...core).forEach(([start, end], index) => {
        const [, person = 0, address = 0] = classes.subarray((core[0] + index) * TAGGER_CLASSES.length);
        if (end > start) tokens.push({ start, end, person, address });
      });
    }
    return tokens;
  };
}
