// The main thread of a reader's process. It reads nothing itself, so it stays free to watch the thread that does.
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { ReadProgress } from '../document.js';
import { MAX_HEAP_MEGABYTES, MAX_READER_MEGABYTES, MEGABYTE } from '../reading-limits.js';

export interface ReaderOrder {
  filename: string;
  task: { bytes: Uint8Array };
}

export type ReaderReport =
  | { kind: 'progress'; progress: ReadProgress }
  | { kind: 'done'; reply: unknown; residentBytes: number }
  | { kind: 'outOfMemory' }
  | { kind: 'failed'; error: unknown };

const WATCH_MILLISECONDS = 10;

const thread = new Piscina({
  minThreads: 1,
  maxThreads: 1,
  // The OCR engine is a thread of the worker's own, whose messages a worker blocked on atomics would not hear.
  atomics: 'disabled',
  execArgv: [],
  resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES },
});

/** An ordinary exit would wait for the thread, which may be deep in a decoder. */
const die = (): void => void process.kill(process.pid, 'SIGKILL');
const report = (message: ReaderReport): void => void process.send?.(message, undefined, {}, (error) => error && die());

async function read({ filename, task }: ReaderOrder): Promise<void> {
  const { port1: reports, port2: port } = new MessageChannel();
  reports.on('message', (progress: ReadProgress) => report({ kind: 'progress', progress }));
  try {
    const bytes = new Uint8Array(task.bytes);
    const reply = await thread.run({ ...task, bytes, port }, { filename, transferList: [bytes.buffer, port] });
    report({ kind: 'done', reply, residentBytes: process.memoryUsage.rss() });
  } catch (error) {
    // A RangeError is a string, an array or the stack outgrowing what the runtime allows.
    const isFull = error instanceof RangeError || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    report(isFull ? { kind: 'outOfMemory' } : { kind: 'failed', error });
  } finally {
    reports.close();
  }
}

setInterval(() => {
  if (process.memoryUsage.rss() > MAX_READER_MEGABYTES * MEGABYTE) die();
}, WATCH_MILLISECONDS);
process.on('message', read);
process.on('disconnect', die);
// Ctrl+C and service managers signal the whole group, while the parent may still want to finish this file.
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => {});
