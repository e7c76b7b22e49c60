import { type ChildProcess, fork } from 'node:child_process';
import { workerPath } from '../../package-path.js';
import { ReadersBusyError } from '../document-error.js';
import { MAX_WAITING_FILES } from '../reading-limits.js';

const READERS = 2;
const IDLE_MILLISECONDS = 30_000;

const idle = new Map<ChildProcess, NodeJS.Timeout>();
const waiting = new Set<() => void>();
let busy = 0;

function start(): ChildProcess {
  const reader = fork(workerPath('engine/documents/readers/reader-process-worker'), {
    execArgv: ['--expose-gc'],
    serialization: 'advanced',
    // What a parser prints may quote the file.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A reader that dies between two files is replaced; one that dies on a file rejects that file's promise.
  const forget = (): boolean => idle.delete(reader);
  return reader.on('error', forget).on('exit', forget);
}

function waitForTurn(signal?: AbortSignal): Promise<void> {
  if (waiting.size >= MAX_WAITING_FILES) throw new ReadersBusyError();
  return new Promise((resolve, reject) => {
    const leave = (): void => {
      waiting.delete(enter);
      reject(signal?.reason);
    };
    const enter = (): void => {
      waiting.delete(enter);
      signal?.removeEventListener('abort', leave);
      resolve();
    };
    waiting.add(enter);
    signal?.addEventListener('abort', leave, { once: true });
  });
}

function take(): ChildProcess {
  const [reader = start(), timer] = [...idle].at(-1) ?? [];
  clearTimeout(timer);
  idle.delete(reader);
  reader.ref();
  reader.channel?.ref();
  return reader;
}

/** An idle reader keeps no command from ending, and ends itself when its parent does. */
function rest(reader: ChildProcess): void {
  const retire = (): void => {
    idle.delete(reader);
    reader.kill('SIGKILL');
  };
  idle.set(reader, setTimeout(retire, IDLE_MILLISECONDS).unref());
  reader.unref();
  reader.channel?.unref();
}

/** Lends a reader's process to `work`, which kills it if it should not be used again. */
export async function withReader<Result>(
  work: (reader: ChildProcess) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  if (busy < READERS) busy += 1;
  else await waitForTurn(signal);
  let reader: ChildProcess | undefined;
  try {
    signal?.throwIfAborted();
    reader = take();
    return await work(reader);
  } finally {
    if (reader?.connected && !reader.killed) rest(reader);
    const [next] = waiting;
    if (next) next();
    else busy -= 1;
  }
}
