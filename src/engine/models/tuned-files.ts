import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../package-path.js';
import type { JudgeName } from './model-manifest.js';

export const judgeGraphPath = (name: JudgeName): string => packagePath(`content/judge/${name}.onnx`);
/** Our low-rank changes to the large judge's published weights. */
export const ADAPTER_PATH: string = packagePath('content/judge/large-judge.safetensors');
export const EVIDENCE_ENCODER_PATH: string = packagePath('content/judge/evidence-encoder.onnx');

const digests = new Map<string, string>();

/** Names what is made from a tuned file, so that it is made again when the file changes. */
export function tunedDigest(path: string): string {
  const digest = digests.get(path) ?? createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 8);
  digests.set(path, digest);
  return digest;
}
