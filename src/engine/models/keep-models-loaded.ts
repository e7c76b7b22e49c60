import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import type { ModelState } from '../../contract/status.js';
import { connectModelWorker, type ModelWorker } from './connect-model-worker.js';
import type { ModelName } from './model-manifest.js';
import type { ModelEvent } from './models.js';
import { ModelsUnavailableError, remedyFor } from './models-unavailable-error.js';
import { type ModelSettings, preparedFolder } from './prepare-model.js';

export interface ModelKeeper {
  state(): ModelState;
  /** Why they are unavailable, while they are. */
  failure(): ModelsUnavailableError | undefined;
  /** Waits while the models load. Throws `ModelsUnavailableError` while they cannot be had, unless `patient`. */
  worker(options: { signal?: AbortSignal; patient?: boolean }): Promise<ModelWorker>;
  close(): Promise<void>;
}

const RETRY_MS = { first: 2000, longest: 5 * 60_000 };

/** Loads the models in a worker, tries again after a failure, and replaces a worker that dies. */
export function keepModelsLoaded(
  settings: ModelSettings,
  names: readonly ModelName[],
  onEvent?: (event: ModelEvent) => void,
): ModelKeeper {
  const changes = new EventEmitter().setMaxListeners(0);
  const loaded = new Set<ModelName>();
  let state: ModelState = { status: 'loading' };
  let failure: ModelsUnavailableError | undefined;
  let worker = connect();
  let retryMs = RETRY_MS.first;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  function enter(next: ModelState, error?: ModelsUnavailableError): void {
    [state, failure] = [next, error];
    changes.emit('change');
  }

  function connect(): ModelWorker {
    loaded.clear();
    return connectModelWorker(settings, {
      onEvent(event) {
        if (closed || event.type !== 'downloading') return;
        enter(event.share < 1 ? { status: 'downloading', share: event.share } : { status: 'loading' });
        onEvent?.(event);
      },
      onCrash(error) {
        // A crash while loading fails that attempt, and so waits its turn to be tried again.
        if (state.status !== 'ready') return;
        enter({ status: 'loading' });
        onEvent?.({ type: 'restarting', reason: error.message });
        void loadAll();
      },
    });
  }

  async function load(model: ModelName): Promise<ModelsUnavailableError | undefined> {
    try {
      const runtime = await worker.call('load', model);
      loaded.add(model);
      onEvent?.({ type: 'ready', model, runtime });
      return undefined;
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      const isCached = existsSync(preparedFolder(model, settings.MODEL_CACHE_DIR));
      const unavailable = new ModelsUnavailableError(reason, remedyFor(settings, isCached));
      if (!closed) onEvent?.({ type: 'unavailable', model, reason, message: unavailable.message });
      return unavailable;
    }
  }

  /** After a failure the state stays `unavailable` until bytes arrive, so that no request waits on a dead host. */
  async function loadAll(): Promise<void> {
    if (!worker.alive()) worker = connect();
    let first: ModelsUnavailableError | undefined;
    for (const model of names.filter((name) => !loaded.has(name))) {
      const error = await load(model);
      first ??= error;
    }
    if (closed) return;
    if (!first) {
      retryMs = RETRY_MS.first;
      return enter({ status: 'ready' });
    }
    enter({ status: 'unavailable', problem: first.message }, first);
    retry = setTimeout(loadAll, retryMs).unref();
    retryMs = Math.min(retryMs * 2, RETRY_MS.longest);
  }

  void loadAll();
  return {
    state: () => state,
    failure: () => failure,
    async worker({ signal, patient }) {
      while (state.status !== 'ready') {
        if (failure && !patient) throw failure;
        await once(changes, 'change', { signal }).catch(() => signal?.throwIfAborted());
      }
      return worker;
    },
    close() {
      closed = true;
      clearTimeout(retry);
      const error = new ModelsUnavailableError('they were closed', 'cache');
      enter({ status: 'unavailable', problem: error.message }, error);
      return worker.stop();
    },
  };
}
