import { join } from 'node:path';
import { type LookUp, openEmbeddingTable } from './embedding-table.js';
import type { RunGraph, Runtime } from './load-runtime.js';
import { loadTokenizer, type Tokenizer } from './load-tokenizer.js';
import { ENCODER, type JudgeName, LARGE_JUDGE, type LargeJudgeName } from './model-manifest.js';
import { type ClaimAndPassage, tokenizeForLargeJudge, tokenizePair } from './tokenize-pair.js';
import { judgeGraphPath } from './tuned-files.js';

export interface SecondReading {
  logits: number[];
  isEnglish: boolean;
}

export interface Judge {
  /** Gives a calibrated logit for each of `JUDGE_CLASSES`. */
  read(pair: ClaimAndPassage): Promise<number[]>;
  /** As `read`, by the large judge of the pair's language, which takes three times as long. */
  reread(pair: ClaimAndPassage): Promise<SecondReading>;
  /** What the answer matcher shares with the English judge. */
  english: { tokenizer: Tokenizer; lookUp: LookUp };
}

const rounded = (logits: Float32Array): number[] => Array.from(logits, (logit) => Number(logit.toFixed(3)));

/** Our tuned layers over the publishers' embeddings. A large judge takes no memory until it is first asked. */
export async function loadJudge(
  folderOf: (name: JudgeName | LargeJudgeName) => string,
  multilingualTokenizer: Tokenizer,
  runtime: Runtime,
): Promise<Judge> {
  const tokenizers = {
    'english-judge': loadTokenizer(folderOf('english-judge')),
    'multilingual-judge': multilingualTokenizer,
  };
  async function open(name: JudgeName): Promise<{ lookUp: LookUp; run: RunGraph }> {
    const lookUp = openEmbeddingTable(join(folderOf(name), 'embeddings.bin'));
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

  function openLarge(name: LargeJudgeName, tokenizer?: Tokenizer): Judge['read'] {
    const lookUp = openEmbeddingTable(join(folderOf(name), 'embeddings.bin'), LARGE_JUDGE.width);
    const run = runtime.openApart(join(folderOf(name), 'judge.onnx'));
    let loaded = tokenizer;
    return async (pair) => {
      loaded ??= loadTokenizer(folderOf(name));
      return rounded(await run(lookUp(await tokenizeForLargeJudge(loaded, pair)), LARGE_JUDGE.width));
    };
  }
  const rereaders = {
    'english-judge': openLarge('large-judge', tokenizers['english-judge']),
    'multilingual-judge': openLarge('large-multilingual-judge'),
  };
  async function reread(pair: ClaimAndPassage): Promise<SecondReading> {
    const { judge } = await tokenizePair(tokenizers, pair);
    return { logits: await rereaders[judge](pair), isEnglish: judge === 'english-judge' };
  }
  return { read, reread, english: { tokenizer: tokenizers['english-judge'], lookUp: readers['english-judge'].lookUp } };
}
