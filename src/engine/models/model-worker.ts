import { parentPort, workerData } from 'node:worker_threads';
import { type Encoder, loadEncoder } from './load-encoder.js';
import { type Judge, loadJudge, type SecondReading } from './load-judge.js';
import {
  type AnswerMatcher,
  type EncodedMessage,
  loadAnswerMatcher,
  loadQuestionEncoder,
  type QuestionAndEntry,
  type QuestionEncoder,
} from './load-question-models.js';
import { loadRuntime, type Runtime } from './load-runtime.js';
import { loadTagger, type Tagger } from './load-tagger.js';
import { baseOf, type Embedder, type ModelName } from './model-manifest.js';
import type { ModelEvent, TaggedToken } from './models.js';
import { type ModelSettings, preparedFolder, prepareModel } from './prepare-model.js';
import type { ClaimAndPassage } from './tokenize-pair.js';

export interface WorkerCall {
  id: number;
  task: keyof ModelTasks;
  input: unknown;
}
export type WorkerMessage = { event: ModelEvent } | { id: number; output: unknown } | { id: number; error: string };
export type ModelTasks = typeof tasks;

const settings: ModelSettings = workerData;
const post = (message: WorkerMessage): void => parentPort?.postMessage(message);
const encoders = new Map<ModelName, Encoder>();
let loadingRuntime: Promise<Runtime> | undefined;
let judge: Judge | undefined;
let loadingQuestionEncoder: Promise<QuestionEncoder> | undefined;
let loadingMatcher: Promise<AnswerMatcher> | undefined;
let loadingTagger: Promise<Tagger> | undefined;

function runtime(): Promise<Runtime> {
  loadingRuntime ??= loadRuntime(settings.MODEL_THREADS);
  return loadingRuntime;
}

function encoder(model: ModelName): Encoder {
  const loaded = encoders.get(model);
  if (!loaded) throw new Error(`The ${model} model is not loaded.`);
  return loaded;
}

function loadedJudge(): Judge {
  if (!judge) throw new Error('The judge is not loaded.');
  return judge;
}

const tasks = {
  /** Returns the name of the runtime. */
  async load(model: ModelName): Promise<string> {
    let percent = -1;
    const folder = await prepareModel(model, settings, (share) => {
      if (Math.floor(share * 100) === percent) return;
      percent = Math.floor(share * 100);
      post({ event: { type: 'downloading', model, share } });
    });
    if (model === 'multilingual-judge') {
      const folderOf = (name: ModelName): string => preparedFolder(name, settings.MODEL_CACHE_DIR);
      judge = await loadJudge(folderOf, encoder('multilingual').tokenizer, await runtime());
    } else if (model === 'multilingual' || model === 'english')
      encoders.set(model, await loadEncoder(folder, await runtime()));
    return (await runtime()).name;
  },

  embed({ model, texts }: { model: Embedder; texts: string[] }): Promise<Float32Array[]> {
    const { embed, embedEvidence } = encoder(baseOf(model));
    return Promise.all(texts.map(model === 'evidence' ? embedEvidence : embed));
  },

  read(pair: ClaimAndPassage): Promise<number[]> {
    return loadedJudge().read(pair);
  },

  reread(pair: ClaimAndPassage): Promise<SecondReading> {
    return loadedJudge().reread(pair);
  },

  async encodeMessage(text: string): Promise<EncodedMessage> {
    const loaded = await runtime();
    loadingQuestionEncoder ??= loadQuestionEncoder(encoder('multilingual'), loaded);
    return (await loadingQuestionEncoder)(text);
  },

  async match(pair: QuestionAndEntry): Promise<number[]> {
    const loaded = await runtime();
    loadingMatcher ??= loadAnswerMatcher(loadedJudge(), loaded);
    return (await loadingMatcher)(pair);
  },

  async tag(text: string): Promise<TaggedToken[]> {
    const [base, loadedRuntime] = [encoder('multilingual'), await runtime()];
    loadingTagger ??= loadTagger(base, loadedRuntime);
    return (await loadingTagger)(text);
  },
};

parentPort?.on('message', async ({ id, task, input }: WorkerCall) => {
  try {
    post({ id, output: await tasks[task](input as never) });
  } catch (error) {
    post({ id, error: error instanceof Error ? error.message : String(error) });
  }
});
