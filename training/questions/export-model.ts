// Usage: npx tsx training/questions/export-model.ts MODEL WEIGHTS.safetensors
// Writes a question model's tuned layers as the int8 graph that ships, and with the encoder its entries' vectors.
import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { HEADS } from '../../src/engine/matching/classes.js';
import { ENTRY_VECTORS } from '../../src/engine/matching/entry-vectors.js';
import { addEncoderLayers } from '../../src/engine/models/build-encoder-graph.js';
import { QUESTION_MODELS, questionGraphPath } from '../../src/engine/models/load-question-models.js';
import { ENCODER } from '../../src/engine/models/model-manifest.js';
import { createOnnxGraph } from '../../src/engine/models/onnx-graph.js';
import { openSafetensors } from '../../src/engine/models/open-safetensors.js';
import { relativeAttention } from '../../src/engine/models/relative-attention.js';
import { packVector } from '../../src/engine/models/vector-matrix.js';

const model = z.enum(QUESTION_MODELS).parse(process.argv[2]);
const path = process.argv[3] ?? '';
const weights = openSafetensors(path);
const graph = createOnnxGraph();
const tensor = (name: string): string => graph.constant(weights.read(name), weights.shape(name));
const dense = (input: string, name: string): string =>
  graph.node('Gemm', [input, tensor(`${name}.weight`), tensor(`${name}.bias`)], { transB: 1 });

const isEncoder = model === 'question-encoder';
const layers = isEncoder
  ? addEncoderLayers(graph, weights, 12, 1e-12)
  : addEncoderLayers(graph, weights, 12, 1e-7, { attend: relativeAttention(graph, weights, 1e-7) });
const mean = graph.node('ReduceMean', layers.slice(-1), { axes: [1], keepdims: 0 });
if (isEncoder) {
  const first = graph.node('Gather', [...layers.slice(-1), graph.constant(new BigInt64Array(1), [])], { axis: 1 });
  const heads = [...Object.keys(HEADS), 'stance'].map((head) => dense(first, head));
  graph.output('encoded', graph.node('Concat', [mean, ...heads], { axis: 1 }));

  const file = readFileSync(path);
  const header = JSON.parse(file.toString('utf8', 8, 8 + Number(file.readBigUInt64LE())));
  const keys: string[] = JSON.parse(header.__metadata__.entries);
  const rows = keys.map((_, at) => packVector(weights.read('entries', at * ENCODER.width, ENCODER.width)));
  writeFileSync(ENTRY_VECTORS.keys, `${keys.join('\n')}\n`);
  writeFileSync(ENTRY_VECTORS.rows, Buffer.concat(rows.map((row) => Buffer.from(row))));
  writeFileSync(ENTRY_VECTORS.leanings, weights.read('leanings'));
} else graph.output('logits', dense(graph.node('Sub', [mean, tensor('centre')]), 'head'));
writeFileSync(questionGraphPath(model), graph.serialise());
