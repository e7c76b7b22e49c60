import { parentPort } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import type { Connection } from './database.js';
import { startDurablePglite } from './durable-pglite.js';
import type { PgliteReply, PgliteRequest } from './pglite-messages.js';
import { preparedQueries } from './prepared-queries.js';

let pglite: PGlite;
let query: Connection['query'];

function crash(message: string): never {
  parentPort?.postMessage({ error: { message }, crashed: true } satisfies PgliteReply);
  // In a worker, this ends only the thread.
  process.exit(1);
}

async function run(request: PgliteRequest): Promise<unknown[]> {
  switch (request.type) {
    case 'open':
      pglite = await startDurablePglite(request.folder, crash);
      query = preparedQueries(pglite);
      return [];
    case 'query':
      return query(request.text, request.values, request.rowMode);
    case 'script':
      return (await pglite.exec(request.text)).flatMap(({ rows }) => rows);
    case 'close':
      await pglite.close();
      return [];
  }
}

async function answer(request: PgliteRequest): Promise<PgliteReply> {
  try {
    return { rows: await run(request) };
  } catch (error) {
    const { message = String(error), code, constraint, severity, name } = error as Record<string, string | undefined>;
    // The last two are a trap in the WebAssembly code, and its call of `exit`.
    if (severity === 'FATAL' || name === 'RuntimeError' || name === 'ExitStatus') crash(message);
    return { error: { message, code, constraint } };
  }
}

let previous = Promise.resolve();
parentPort?.on('message', (request: PgliteRequest) => {
  previous = previous.then(async () => parentPort?.postMessage(await answer(request)));
});
