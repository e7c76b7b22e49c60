import { Worker } from 'node:worker_threads';
import { workerPath } from '../package-path.js';
import type { ModelTasks, WorkerCall, WorkerMessage } from './model-worker.js';
import type { ModelEvent } from './models.js';
import type { ModelSettings } from './prepare-model.js';

export interface ModelWorker {
  call<Task extends keyof ModelTasks>(task: Task, input: Parameters<ModelTasks[Task]>[0]): ReturnType<ModelTasks[Task]>;
  alive(): boolean;
  stop(): Promise<void>;
}

const STOP_GRACE_MS = 5000;

/** No `piscina` pool, which would replace a crashed thread unasked, with one that has loaded no models. */
export function connectModelWorker(
  settings: ModelSettings,
  { onEvent, onCrash }: { onEvent(event: ModelEvent): void; onCrash(error: Error): void },
): ModelWorker {
  // ONNX Runtime sends telemetry unless this is set, and it reads the main thread's environment only.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { MODEL_DIR, MODEL_CACHE_DIR, MODEL_DOWNLOAD, MODEL_THREADS, HF_ENDPOINT } = settings;
  const worker = new Worker(workerPath('engine/models/model-worker'), {
    workerData: { MODEL_DIR, MODEL_CACHE_DIR, MODEL_DOWNLOAD, MODEL_THREADS, HF_ENDPOINT },
    execArgv: [],
  });
  const waiting = new Map<number, { resolve(output: unknown): void; reject(error: Error): void }>();
  let calls = 0;
  let failure: Error | undefined;
  let onIdle = (): void => {};

  const fail = (error: Error): void => {
    const isCrash = !failure;
    failure ??= error;
    for (const { reject } of waiting.values()) reject(failure);
    waiting.clear();
    onIdle();
    if (isCrash) onCrash(error);
  };
  worker.on('error', fail);
  worker.on('exit', () => fail(new Error('The model worker has stopped.')));
  worker.on('message', (message: WorkerMessage) => {
    if ('event' in message) return onEvent(message.event);
    const caller = waiting.get(message.id);
    waiting.delete(message.id);
    if ('error' in message) caller?.reject(new Error(message.error));
    else caller?.resolve(message.output);
    if (waiting.size > 0) return;
    worker.unref();
    onIdle();
  });

  const call = (task: WorkerCall['task'], input: unknown): Promise<unknown> =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.set(++calls, { resolve, reject });
      worker.ref();
      worker.postMessage({ id: calls, task, input } satisfies WorkerCall);
    });

  return {
    call: call as ModelWorker['call'],
    alive: () => !failure,
    async stop() {
      failure ??= new Error('The models were closed.');
      // Ending the thread in the middle of a native call aborts the whole process.
      if (waiting.size > 0) {
        await new Promise<void>((resolve) => {
          onIdle = resolve;
          setTimeout(resolve, STOP_GRACE_MS).unref();
        });
      }
      await worker.terminate();
    },
  };
}
