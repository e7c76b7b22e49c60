import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Tokenizer } from 'tokenizers';
import { packagePath } from '../package-path.js';
import { openEmbeddingTable } from './embedding-table.js';
import { loadTokenizer } from './load-encoder.js';
import type { Runtime } from './load-runtime.js';
import { ENCODER, type JudgeName } from './model-manifest.js';
import { type ClaimAndPassage, tokenizePair } from './tokenize-pair.js';

export const judgeGraphPath = (name: JudgeName): string => packagePath(`content/judge/${name}.onnx`);

/** Gives a calibrated logit for each of `JUDGE_CLASSES`. */
export type Judge = (pair: ClaimAndPassage) => Promise<number[]>;

type ReadIds = (ids: readonly number[]) => Promise<Float32Array>;

/** Our tuned layers over the publishers' embeddings. The multilingual tokenizer is shared, since it takes 320 MB. */
export async function loadJudge(
  folders: Record<JudgeName, string>,
  multilingualTokenizer: Tokenizer,
  runtime: Runtime,
): Promise<Judge> {
  const tokenizers = {
    'english-judge': loadTokenizer(folders['english-judge']),
    'multilingual-judge': multilingualTokenizer,
  };
  async function open(name: JudgeName): Promise<ReadIds> {
    const lookUp = openEmbeddingTable(await readFile(join(folders[name], 'embeddings.bin')));
    const run = await runtime.open(await readFile(judgeGraphPath(name)));
    return (ids) => run(lookUp(ids), ENCODER.width);
  }
  const readers = {
    'english-judge': await open('english-judge'),
    'multilingual-judge': await open('multilingual-judge'),
  };
  return async (pair) => {
    const { judge, ids } = await tokenizePair(tokenizers, pair);
    // One pair a call: in int8 a result depends on the others in its batch, and results must be repeatable.
    return Array.from(await readers[judge](ids[judge]), (logit) => Number(logit.toFixed(3)));
  };
}
