import type { ModelState } from '../../contract/status.js';
import type { SecondReading } from './load-judge.js';
import type { EncodedMessage, QuestionAndEntry } from './load-question-models.js';
import type { Embedder, ModelName, TextRole } from './model-manifest.js';
import type { ModelsUnavailableError } from './models-unavailable-error.js';
import type { ClaimAndPassage } from './tokenize-pair.js';

export type ModelEvent =
  | { type: 'downloading'; model: ModelName; share: number }
  | { type: 'ready'; model: ModelName; runtime: string }
  | { type: 'unavailable'; model: ModelName; reason: string; message: string }
  | { type: 'restarting'; reason: string };

export interface EmbedOptions {
  role: TextRole;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

/** A piece of a word, with UTF-16 offsets and the probabilities that it is part of a name or a street address. */
export interface TaggedToken {
  start: number;
  end: number;
  person: number;
  address: number;
}

/** The local models, running in a worker thread. Every call first waits as `ready` does; nothing stands in for them. */
export interface Models {
  /** Waits while the models load. Throws `ModelsUnavailableError` while they cannot be had; they are then tried again. */
  ready(signal?: AbortSignal): Promise<void>;
  /** For background work: waits through failures too. */
  eventuallyReady(signal?: AbortSignal): Promise<void>;
  state(): ModelState;
  /** Why they are unavailable, while they are. */
  failure(): ModelsUnavailableError | undefined;
  /** One unit vector per text; the same text always gives the same vector. Text past 512 tokens is ignored. */
  embed(model: Embedder, texts: readonly string[], options: EmbedOptions): Promise<Float32Array[]>;
  /** Needs the multilingual model. Reads the text whole in one turn of the worker, so pass a page at most. */
  tag(text: string): Promise<TaggedToken[]>;
  /** Needs the multilingual model. Reads the last 96 tokens of a message with the question encoder. */
  encodeMessage(text: string): Promise<EncodedMessage>;
  /** Needs `JUDGING_MODELS`. The answer matcher's logits, for English only. */
  match(pair: QuestionAndEntry): Promise<number[]>;
  /** Needs `JUDGING_MODELS`. Per pair, a logit for each of `JUDGE_CLASSES`. */
  read(pairs: readonly ClaimAndPassage[], signal?: AbortSignal): Promise<number[][]>;
  /** Needs `JUDGING_MODELS`. A large judge's logits. It runs beside the other calls. */
  reread(pair: ClaimAndPassage, signal?: AbortSignal): Promise<SecondReading>;
  /** Where computed files, such as vectors that did not ship, are kept. */
  cacheFolder: string;
  close(): Promise<void>;
}
