import type { ChildProcess } from 'node:child_process';
import { on } from 'node:events';
import { workerPath } from '../../package-path.js';
import type { ReadProgress } from '../document.js';
import { DocumentError } from '../document-error.js';
import { MAX_READER_MEGABYTES, MAX_STEP_MILLISECONDS, MAX_TOTAL_MILLISECONDS, MEGABYTE } from '../reading-limits.js';
import { withReader } from './reader-pool.js';
import type { ReaderOrder, ReaderReport } from './reader-process-worker.js';

interface Watcher {
  signal?: AbortSignal;
  onProgress?: (progress: ReadProgress) => void;
}

/** A reader that has grown past this is replaced, so that no file is refused for what the one before left behind. */
const REUSABLE_BYTES = 256 * MEGABYTE;

const outOfMemory = (): DocumentError => new DocumentError('tooMuchMemory', { limit: MAX_READER_MEGABYTES });

/** The reader kills itself past its memory, as the kernel may; V8 aborts when it cannot grow. Windows names no signal. */
function explainExit(code: number | null, signal: NodeJS.Signals | null): Error {
  const isMemory = process.platform === 'win32' || ['SIGKILL', 'SIGABRT', 'SIGTRAP'].includes(signal ?? '');
  return isMemory ? outOfMemory() : new Error(`The reader's process ended with ${signal ?? code}.`);
}

async function supervise(reader: ChildProcess, order: ReaderOrder, { signal, onProgress }: Watcher): Promise<unknown> {
  const ended = new AbortController();
  const onCancel = (): void => ended.abort(signal?.reason);
  const onExit = (code: number | null, name: NodeJS.Signals | null): void => ended.abort(explainExit(code, name));
  const limitTime = (milliseconds: number): NodeJS.Timeout =>
    setTimeout(() => ended.abort(new DocumentError('tooSlow', { limit: milliseconds / 1000 })), milliseconds);
  const [step, total] = [limitTime(MAX_STEP_MILLISECONDS), limitTime(MAX_TOTAL_MILLISECONDS)];
  signal?.addEventListener('abort', onCancel);
  reader.on('exit', onExit);

  let isReusable = false;
  try {
    reader.send(order);
    for await (const [message] of on(reader, 'message', { signal: ended.signal })) {
      const report = message as ReaderReport;
      if (report.kind === 'outOfMemory') throw outOfMemory();
      if (report.kind === 'failed') throw report.error;
      if (report.kind === 'done') {
        isReusable = report.residentBytes < REUSABLE_BYTES;
        return report.reply;
      }
      step.refresh();
      onProgress?.(report.progress);
    }
  } catch (error) {
    throw ended.signal.aborted ? ended.signal.reason : error;
  } finally {
    clearTimeout(step);
    clearTimeout(total);
    signal?.removeEventListener('abort', onCancel);
    reader.off('exit', onExit);
    if (!isReusable) reader.kill('SIGKILL');
  }
}

/**
 * Hands a user's file to a process with limited time and memory. A thread would not do: only its JavaScript heap can be
 * limited, and pictures, unpacked streams and OCR lie outside that. The worker gets the task with a `port` for its
 * progress. Rejects with a `DocumentError` past a limit, a `ReadersBusyError`, or the signal's reason.
 */
export async function runInReader<Task extends { bytes: Uint8Array }, Reply>(
  worker: `${string}-worker`,
  task: Omit<Task, 'port'> & { bytes: Uint8Array },
  watcher: Watcher,
): Promise<Reply> {
  watcher.signal?.throwIfAborted();
  const order = { filename: workerPath(worker), task };
  return (await withReader((reader) => supervise(reader, order, watcher), watcher.signal)) as Reply;
}
