// Usage: npx tsx training/judge/export-judge.ts NETWORK WORK/NETWORK.safetensors
// Writes a network's tuned weights in the form that ships.
import { copyFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { addEncoderLayers, buildEncoderGraph } from '../../src/engine/models/build-encoder-graph.js';
import {
  ENCODER,
  isLargeJudge,
  JUDGE_NAMES,
  type JudgeName,
  LARGE_JUDGE_NAMES,
} from '../../src/engine/models/model-manifest.js';
import { createOnnxGraph } from '../../src/engine/models/onnx-graph.js';
import { openSafetensors, type Weights } from '../../src/engine/models/open-safetensors.js';
import { relativeAttention } from '../../src/engine/models/relative-attention.js';
import { adapterPath, EVIDENCE_ENCODER_PATH, judgeGraphPath } from '../../src/engine/models/tuned-files.js';

/** The same networks as in networks.py. */
function buildJudgeGraph(judge: JudgeName, weights: Weights): Uint8Array {
  const graph = createOnnxGraph();
  const layers =
    judge === 'english-judge'
      ? addEncoderLayers(graph, weights, 12, 1e-7, { attend: relativeAttention(graph, weights, 1e-7) })
      : addEncoderLayers(graph, weights, 11, 1e-5);
  const tensor = (name: string): string => graph.constant(weights.read(name), weights.shape(name));
  const mean = graph.node('ReduceMean', layers.slice(-1), { axes: [1], keepdims: 0 });
  const pooled = graph.node('Sub', [mean, tensor('centre')]);
  const logits = graph.node('Gemm', [pooled, tensor('head.weight'), tensor('head.bias')], { transB: 1 });
  graph.output('logits', graph.node('Div', [logits, tensor('temperature')]));
  return graph.serialise();
}

const network = z.enum([...JUDGE_NAMES, ...LARGE_JUDGE_NAMES, 'evidence-encoder']).parse(process.argv[2]);
const path = process.argv[3] ?? '';
if (isLargeJudge(network)) copyFileSync(path, adapterPath(network));
else if (network === 'evidence-encoder')
  writeFileSync(EVIDENCE_ENCODER_PATH, buildEncoderGraph(openSafetensors(path), [ENCODER.layers]));
else writeFileSync(judgeGraphPath(network), buildJudgeGraph(network, openSafetensors(path)));
