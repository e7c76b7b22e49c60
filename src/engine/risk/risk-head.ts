import { readFileSync, writeFileSync } from 'node:fs';
import { ENCODER } from '../models/model-manifest.js';
import { createMatrix, similarities, type VectorMatrix } from '../models/vector-matrix.js';
import { packagePath } from '../package-path.js';
import { QUESTION_REASONS, type QuestionReason } from './find-reasons.js';

/** Kernel ridge regression from a question's pooled states to its reasons. training/fit-risk-head.ts makes it. */
export interface RiskHead {
  /** Of the labelled questions that it was fitted to. */
  digest: Buffer;
  /** Each value's mean and standard deviation over the examples. */
  mean: Float32Array;
  spread: Float32Array;
  /** For each reason in turn, a weight per example. */
  weights: Float32Array;
  examples: VectorMatrix;
}

export interface Resemblance {
  /** Fitted to 1 for risky questions and 0 for routine ones. A text unlike any example also gets 0. */
  leaning: number;
  reason: QuestionReason;
}

const { width } = ENCODER;
const PATH = packagePath('content/risk/head.bin');
const DIGEST_BYTES = 32;
const SHARPNESS = 1.5;

export function standardise({ mean, spread }: Pick<RiskHead, 'mean' | 'spread'>, pooled: Float32Array): Float32Array {
  const vector = pooled.map((value, at) => (value - (mean[at] as number)) / (spread[at] as number));
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

/** How much each of the first `count` examples has to say about a standardised vector. */
export function closeness(examples: VectorMatrix, vector: Float32Array, count?: number): Float32Array {
  return similarities(examples, vector, 0, count).map((cosine) => Math.exp(SHARPNESS * (cosine - 1)));
}

export function applyHead(head: RiskHead, pooled: Float32Array): Resemblance {
  const near = closeness(head.examples, standardise(head, pooled));
  const { weights } = head;
  const shares = QUESTION_REASONS.map((_, column) => {
    const start = column * near.length;
    let share = 0;
    for (let row = 0; row < near.length; row++) share += (near[row] as number) * (weights[start + row] as number);
    return share;
  });
  return {
    leaning: shares.reduce((sum, share) => sum + share),
    reason: QUESTION_REASONS[shares.indexOf(Math.max(...shares))] as QuestionReason,
  };
}

export function writeRiskHead({ digest, mean, spread, weights, examples }: RiskHead): void {
  const arrays = [mean, spread, weights, examples.rows].map(({ buffer }) => Buffer.from(buffer));
  writeFileSync(PATH, Buffer.concat([digest, ...arrays]));
}

export function readRiskHead(): RiskHead {
  const { buffer } = new Uint8Array(readFileSync(PATH));
  const count = (buffer.byteLength - DIGEST_BYTES - 2 * width * 4) / (QUESTION_REASONS.length * 4 + width);
  const floats = new Float32Array(buffer, DIGEST_BYTES, 2 * width + QUESTION_REASONS.length * count);
  const rowsAt = DIGEST_BYTES + floats.byteLength;
  return {
    digest: Buffer.from(buffer, 0, DIGEST_BYTES),
    mean: floats.subarray(0, width),
    spread: floats.subarray(width, 2 * width),
    weights: floats.subarray(2 * width),
    examples: createMatrix(
      Array.from({ length: count }, (_, row) => new Int8Array(buffer, rowsAt + row * width, width)),
    ),
  };
}
