import { connectModelWorker } from './connect-model-worker.js';
import { MODEL_NAMES, MODEL_SOURCES, type ModelName } from './model-manifest.js';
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
  const loaded = new Set<ModelName>();
  let downloaded: number | undefined;
  let done = false;
  const worker = connectModelWorker(settings, (event) => {
    if (event.type === 'downloading') downloaded = event.share < 1 ? event.share : undefined;
    onEvent?.(event);
  });

  async function loadAll(): Promise<void> {
    for (const model of only) {
      try {
        const runtime = await worker.call('load', model);
        loaded.add(model);
        onEvent?.({ type: 'ready', model, runtime });
      } catch (error) {
        onEvent?.({ type: 'unavailable', model, reason: error instanceof Error ? error.message : String(error) });
      }
    }
    done = true;
  }
  const has = (model: ModelName): boolean => loaded.has(model) && worker.alive();

  return {
    settled: loadAll(),
    cacheFolder: settings.MODEL_CACHE_DIR,
    has,
    state() {
      if (done) return { status: only.every(has) ? 'ready' : 'unavailable' };
      return downloaded === undefined ? { status: 'loading' } : { status: 'downloading', share: downloaded };
    },
    async embed(model, texts, { role, signal, onProgress }) {
      const vectors: Float32Array[] = [];
      for (const slice of slices(texts.map((text) => MODEL_SOURCES[model].prefixes[role] + text))) {
        signal?.throwIfAborted();
        vectors.push(...(await worker.call('embed', { model, texts: slice })));
        onProgress?.(vectors.length, texts.length);
      }
      return vectors;
    },
    tag: (text) => worker.call('tag', text),
    pool: (text) => worker.call('pool', text),
    close: worker.stop,
  };
}
