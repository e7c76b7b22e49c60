import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../package-path.js';
import type { JudgeName, LargeJudgeName } from './model-manifest.js';

export const judgeGraphPath = (name: JudgeName): string => packagePath(`content/judge/${name}.onnx`);
/** Our low-rank changes to a large judge's published weights. */
export const adapterPath = (name: LargeJudgeName): string => packagePath(`content/judge/${name}.safetensors`);
export const EVIDENCE_ENCODER_PATH: string = packagePath('content/judge/evidence-encoder.onnx');

const digests = new Map<string, string>();

/** Names what is made from a tuned file, so that it is made again when the file changes. */
export function tunedDigest(path: string): string {
  const digest = digests.get(path) ?? createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 8);
  digests.set(path, digest);
  return digest;
}
