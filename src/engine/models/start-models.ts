import pLimit from 'p-limit';
import type { ModelWorker } from './connect-model-worker.js';
import { keepModelsLoaded } from './keep-models-loaded.js';
import { baseOf, MODEL_NAMES, MODEL_SOURCES, type ModelName } from './model-manifest.js';
import type { ModelEvent, Models } from './models.js';
import type { ModelSettings } from './prepare-model.js';

/** Long jobs go to the worker in slices, since each of a question's several calls waits behind one of them. */
const SLICE_CHARACTERS = 300;

function* slices(texts: readonly string[]): Generator<string[]> {
  let slice: string[] = [];
  let size = 0;
  for (const text of texts) {
    slice.push(text);
    size += text.length;
    if (size < SLICE_CHARACTERS) continue;
    yield slice;
    slice = [];
    size = 0;
  }
  if (slice.length > 0) yield slice;
}

/** Returns at once; the models download and load in the background. */
export function startModels(
  settings: ModelSettings,
  { only = MODEL_NAMES, onEvent }: { only?: readonly ModelName[]; onEvent?: (event: ModelEvent) => void } = {},
): Models {
  const keeper = keepModelsLoaded(settings, only, onEvent);
  /** Pairs go to the worker one at a time, however many reviews are running, so that a question's calls can come between. */
  const inTurn = pLimit(1);

  /** A call that a crash cut off is made once more, and no oftener, since it may be what caused the crash. */
  async function run<Output>(call: (worker: ModelWorker) => Promise<Output>, signal?: AbortSignal): Promise<Output> {
    const worker = await keeper.worker({ signal });
    try {
      return await call(worker);
    } catch (error) {
      if (worker.alive()) throw error;
      return call(await keeper.worker({ signal }));
    }
  }

  return {
    cacheFolder: settings.MODEL_CACHE_DIR,
    state: keeper.state,
    failure: keeper.failure,
    ready: async (signal) => void (await keeper.worker({ signal })),
    eventuallyReady: async (signal) => void (await keeper.worker({ signal, patient: true })),
    async embed(model, texts, { role, signal, onProgress }) {
      const vectors: Float32Array[] = [];
      for (const slice of slices(texts.map((text) => MODEL_SOURCES[baseOf(model)].prefixes[role] + text))) {
        signal?.throwIfAborted();
        vectors.push(...(await run((worker) => worker.call('embed', { model, texts: slice }), signal)));
        onProgress?.(vectors.length, texts.length);
      }
      return vectors;
    },
    async read(pairs, signal) {
      const outputs: number[][] = [];
      for (const { claim, passage, heading } of pairs) {
        signal?.throwIfAborted();
        outputs.push(await run((worker) => inTurn(() => worker.call('read', { claim, passage, heading })), signal));
      }
      return outputs;
    },
    reread: ({ claim, passage, heading }, signal) =>
      run((worker) => worker.call('reread', { claim, passage, heading }), signal),
    tag: (text) => run((worker) => worker.call('tag', text)),
    encodeMessage: (text) => run((worker) => worker.call('encodeMessage', text)),
    match: (pair) => run((worker) => worker.call('match', pair)),
    close: keeper.close,
  };
}
