import { DocumentError } from '../../documents/document-error.js';
import { runInReader } from '../../documents/readers/run-in-reader.js';
import type { Import } from './import-source.js';
import { ImportError } from './imported-source.js';
import type { ImportTask, ImportTaskReply } from './source-worker.js';

/** `importSource` in a reader's process, where a large or hostile file cannot hold up the server. */
export async function readSource(task: Omit<ImportTask, 'port'>, signal?: AbortSignal): Promise<Import> {
  const reply = await runInReader<ImportTask, ImportTaskReply>('engine/knowledge/import/source-worker', task, {
    signal,
  });
  if ('limit' in reply) throw new DocumentError(reply.limit.reason, reply.limit.values);
  if ('refusal' in reply) throw new ImportError(reply.refusal, reply.layout);
  return reply;
}
