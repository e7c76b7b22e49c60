import { join } from 'node:path';
import type { Tokenizer } from 'tokenizers';
import { type LookUp, openEmbeddingTable } from './embedding-table.js';
import { loadTokenizer } from './load-encoder.js';
import type { RunGraph, Runtime } from './load-runtime.js';
import { ENCODER, type JudgeName, LARGE_JUDGE } from './model-manifest.js';
import { type ClaimAndPassage, tokenizePair } from './tokenize-pair.js';
import { judgeGraphPath } from './tuned-files.js';

export interface Judge {
  /** Gives a calibrated logit for each of `JUDGE_CLASSES`. */
  read(pair: ClaimAndPassage): Promise<number[]>;
  /** As `read`, by the large judge, which takes four times as long. It reads only English, and gives nothing otherwise. */
  reread(pair: ClaimAndPassage): Promise<number[] | undefined>;
  /** What the answer matcher shares with the English judge. */
  english: { tokenizer: Tokenizer; lookUp: LookUp };
}

const rounded = (logits: Float32Array): number[] => Array.from(logits, (logit) => Number(logit.toFixed(3)));

/** Our tuned layers over the publishers' embeddings. The multilingual tokenizer is shared, since it takes 320 MB. */
export async function loadJudge(
  folders: Record<JudgeName | 'large-judge', string>,
  multilingualTokenizer: Tokenizer,
  runtime: Runtime,
): Promise<Judge> {
  const tokenizers = {
    'english-judge': loadTokenizer(folders['english-judge']),
    'multilingual-judge': multilingualTokenizer,
  };
  async function open(name: JudgeName): Promise<{ lookUp: LookUp; run: RunGraph }> {
    const lookUp = openEmbeddingTable(join(folders[name], 'embeddings.bin'));
    return { lookUp, run: await runtime.open(judgeGraphPath(name)) };
  }
  const readers = {
    'english-judge': await open('english-judge'),
    'multilingual-judge': await open('multilingual-judge'),
  };
  async function read(pair: ClaimAndPassage): Promise<number[]> {
    const { judge, ids } = await tokenizePair(tokenizers, pair);
    const { lookUp, run } = readers[judge];
    // One pair a call: in int8 a result depends on the others in its batch, and results must be repeatable.
    return rounded(await run(lookUp(ids[judge]), ENCODER.width));
  }
  const lookUpLarge = openEmbeddingTable(join(folders['large-judge'], 'embeddings.bin'), LARGE_JUDGE.width);
  let large: Promise<RunGraph> | undefined;
  async function reread(pair: ClaimAndPassage): Promise<number[] | undefined> {
    const { judge, ids } = await tokenizePair(tokenizers, pair);
    if (judge !== 'english-judge') return undefined;
    large ??= runtime.open(join(folders['large-judge'], 'judge.onnx'));
    return rounded(await (await large)(lookUpLarge(ids['large-judge']), LARGE_JUDGE.width));
  }
  return { read, reread, english: { tokenizer: tokenizers['english-judge'], lookUp: readers['english-judge'].lookUp } };
}
