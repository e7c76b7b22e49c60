import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { workerPath } from '../package-path.js';
import type { ReadProgress } from './document.js';
import { DocumentError, ReadersBusyError } from './document-error.js';
import * as limits from './reading-limits.js';

interface Watcher {
  signal?: AbortSignal;
  onProgress?: (progress: ReadProgress) => void;
}

const THREADS = 2;

let pool: Piscina | undefined;
let filesInHand = 0;

function readers(): Piscina {
  pool ??= new Piscina({
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 30_000,
    // The OCR engine is a thread of the worker's own, whose messages a worker blocked on atomics would not hear.
    atomics: 'disabled',
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: limits.MAX_HEAP_MEGABYTES },
  }).on('error', () => {
    // A worker that dies between two files is replaced; one that dies on a file rejects that file's promise.
  });
  return pool;
}

/**
 * Hands a user's file to a worker thread with limited time and memory. The worker gets the task with a `port` for its
 * progress. Rejects with a `DocumentError` past a limit, a `ReadersBusyError`, or the signal's reason.
 */
export async function runInReader<Task extends { bytes: Uint8Array }, Reply>(
  worker: `${string}-worker`,
  task: Omit<Task, 'port'> & { bytes: Uint8Array },
  { signal, onProgress }: Watcher,
): Promise<Reply> {
  signal?.throwIfAborted();
  if (filesInHand >= THREADS + limits.MAX_WAITING_FILES) throw new ReadersBusyError();

  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  signal?.addEventListener('abort', cancel);

  // The clock starts with the worker's first report, so that time in the queue is not held against the file.
  let timer: NodeJS.Timeout | undefined;
  let deadline: number | undefined;
  const { port1: reports, port2: port } = new MessageChannel();
  reports.on('message', (progress: ReadProgress) => {
    deadline ??= Date.now() + limits.MAX_TOTAL_MILLISECONDS;
    clearTimeout(timer);
    timer = setTimeout(cancel, Math.min(limits.MAX_STEP_MILLISECONDS, deadline - Date.now())).unref();
    onProgress?.(progress);
  });

  filesInHand += 1;
  try {
    const bytes = new Uint8Array(task.bytes);
    const options = { filename: workerPath(worker), signal: stop.signal, transferList: [bytes.buffer, port] };
    return await readers().run({ ...task, bytes, port }, options);
  } catch (error) {
    signal?.throwIfAborted();
    const outOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw stop.signal.aborted || outOfMemory ? new DocumentError('tooComplex') : error;
  } finally {
    filesInHand -= 1;
    clearTimeout(timer);
    reports.close();
    signal?.removeEventListener('abort', cancel);
  }
}
