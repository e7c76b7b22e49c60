// Usage: npx tsx training/judge/export-judge.ts JUDGE WORK/JUDGE.safetensors
// Writes a judge's tuned layers as the int8 graph that ships.
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { addEncoderLayers } from '../../src/engine/models/build-encoder-graph.js';
import { judgeGraphPath } from '../../src/engine/models/load-judge.js';
import { JUDGE_NAMES, type JudgeName } from '../../src/engine/models/model-manifest.js';
import { createOnnxGraph } from '../../src/engine/models/onnx-graph.js';
import { openSafetensors, type Weights } from '../../src/engine/models/open-safetensors.js';
import { relativeAttention } from './relative-attention.js';

/** The same networks as in networks.py. */
function buildJudgeGraph(judge: JudgeName, weights: Weights): Uint8Array {
  const graph = createOnnxGraph();
  const layers =
    judge === 'english-judge'
      ? addEncoderLayers(graph, weights, 12, 1e-7, relativeAttention(graph, weights, 1e-7))
      : addEncoderLayers(graph, weights, 11, 1e-5);
  const tensor = (name: string): string => graph.constant(weights.read(name), weights.shape(name));
  const mean = graph.node('ReduceMean', layers.slice(-1), { axes: [1], keepdims: 0 });
  const pooled = graph.node('Sub', [mean, tensor('centre')]);
  const logits = graph.node('Gemm', [pooled, tensor('head.weight'), tensor('head.bias')], { transB: 1 });
  graph.output('logits', graph.node('Div', [logits, tensor('temperature')]));
  return graph.serialise();
}

const judge = z.enum(JUDGE_NAMES).parse(process.argv[2]);
writeFileSync(judgeGraphPath(judge), buildJudgeGraph(judge, openSafetensors(process.argv[3] ?? '')));
