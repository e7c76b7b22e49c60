import { Worker } from 'node:worker_threads';
import { workerPath } from '../../../engine/package-path.js';
import { type Connection, DatabaseUnavailableError, isOutage } from './database.js';
import type { PgliteReply, PgliteRequest } from './pglite-messages.js';

/** One life of the embedded database. Once it has stopped, every query on its connection fails. */
export interface PgliteThread {
  connection: Connection;
  hasStopped(): boolean;
  /** Resolves once the thread has let go of the folder's files. */
  close(): Promise<void>;
}

/**
 * PGlite runs in a worker thread because its queries block. It is no `piscina` pool, which would replace a crashed
 * thread unasked and hand it the rest of a transaction.
 */
export async function startPgliteThread(folder: string): Promise<PgliteThread> {
  const worker = new Worker(workerPath('server/platform/db/pglite-worker'), { execArgv: [] });
  const waiting: { resolve(rows: unknown[]): void; reject(error: Error): void }[] = [];
  let stopped: Error | undefined;

  const unavailable = (cause: unknown) =>
    new DatabaseUnavailableError(`The embedded database cannot be used: ${(cause as Error).message}`, { cause });
  function stop(cause: unknown): void {
    stopped ??= unavailable(cause);
    for (const { reject } of waiting.splice(0)) reject(stopped);
  }
  worker.on('error', stop).on('exit', () => stop(new Error('its thread has ended')));
  worker.on('message', (reply: PgliteReply) => {
    if ('rows' in reply) return waiting.shift()?.resolve(reply.rows);
    const error = Object.assign(new Error(reply.error.message), reply.error);
    if (reply.crashed) stop(error);
    else waiting.shift()?.reject(isOutage(error.code) ? unavailable(error) : error);
  });

  function ask<Row>(request: PgliteRequest): Promise<Row[]> {
    return new Promise((resolve, reject) => {
      if (stopped) return reject(stopped);
      worker.postMessage(request);
      waiting.push({ resolve: (rows) => resolve(rows as Row[]), reject });
    });
  }

  try {
    await ask({ type: 'open', folder });
  } catch (error) {
    await worker.terminate();
    const cause = ((error as Error).cause ?? error) as Error;
    throw new DatabaseUnavailableError(`The database in ${folder} cannot be opened: ${cause.message}`, { cause });
  }

  return {
    connection: {
      query: (text, values, rowMode) => ask({ type: 'query', text, values, rowMode }),
      script: (text) => ask({ type: 'script', text }),
    },
    hasStopped: () => stopped !== undefined,
    async close() {
      try {
        if (!stopped) await ask({ type: 'close' });
      } finally {
        await worker.terminate();
      }
    },
  };
}
