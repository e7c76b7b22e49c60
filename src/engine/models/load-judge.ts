import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Tokenizer } from 'tokenizers';
import { packagePath } from '../package-path.js';
import { type LookUp, openEmbeddingTable } from './embedding-table.js';
import { loadTokenizer } from './load-encoder.js';
import type { RunGraph, Runtime } from './load-runtime.js';
import { ENCODER, type JudgeName } from './model-manifest.js';
import { type ClaimAndPassage, tokenizePair } from './tokenize-pair.js';

export const judgeGraphPath = (name: JudgeName): string => packagePath(`content/judge/${name}.onnx`);

export interface Judge {
  /** Gives a calibrated logit for each of `JUDGE_CLASSES`. */
  read(pair: ClaimAndPassage): Promise<number[]>;
  /** What the answer matcher shares with the English judge. */
  english: { tokenizer: Tokenizer; lookUp: LookUp };
}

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
  async function open(name: JudgeName): Promise<{ lookUp: LookUp; run: RunGraph }> {
    const lookUp = openEmbeddingTable(await readFile(join(folders[name], 'embeddings.bin')));
    return { lookUp, run: await runtime.open(await readFile(judgeGraphPath(name))) };
  }
  const readers = {
    'english-judge': await open('english-judge'),
    'multilingual-judge': await open('multilingual-judge'),
  };
  async function read(pair: ClaimAndPassage): Promise<number[]> {
    const { judge, ids } = await tokenizePair(tokenizers, pair);
    const { lookUp, run } = readers[judge];
    // One pair a call: in int8 a result depends on the others in its batch, and results must be repeatable.
    return Array.from(await run(lookUp(ids[judge]), ENCODER.width), (logit) => Number(logit.toFixed(3)));
  }
  return { read, english: { tokenizer: tokenizers['english-judge'], lookUp: readers['english-judge'].lookUp } };
}
