import { DocumentError } from '../../documents/document-error.js';
import { runInReader } from '../../documents/run-in-reader.js';
import { ImportError, type ImportedSource } from './imported-source.js';
import type { ImportReply, ImportTask } from './source-worker.js';

/** `importSource` in a worker thread, where a large or hostile file cannot hold up the server. */
export async function readSource(task: Omit<ImportTask, 'port'>, signal?: AbortSignal): Promise<ImportedSource> {
  const reply = await runInReader<ImportTask, ImportReply>('engine/knowledge/import/source-worker', task, {
    signal,
  }).catch((error: unknown) => {
    throw error instanceof DocumentError ? new ImportError(error.message) : error;
  });
  if ('refusal' in reply) throw new ImportError(reply.refusal);
  return reply.source;
}
