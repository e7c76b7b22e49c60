import type { ParseOptions, ReadDocument } from './document.js';
import { DocumentError } from './document-error.js';
import type { ReadReply, ReadTask } from './document-worker.js';
import { runInReader } from './readers/run-in-reader.js';
import { MAX_FILE_BYTES, MEGABYTE } from './reading-limits.js';

export interface ReadDocumentOptions extends ParseOptions {
  signal?: AbortSignal;
}

/**
 * Reads a PDF, DOCX or text file in a process of its own. Rejects with a `DocumentError` for a file that cannot be read,
 * a `ReadersBusyError` when the queue is full, and the signal's reason when cancelled.
 */
export async function readDocument(
  bytes: Uint8Array,
  fileName: string,
  { maxPages, ...watcher }: ReadDocumentOptions = {},
): Promise<ReadDocument> {
  if (bytes.length > MAX_FILE_BYTES) throw new DocumentError('tooManyBytes', { limit: MAX_FILE_BYTES / MEGABYTE });
  const task = { bytes, fileName, maxPages };
  const reply = await runInReader<ReadTask, ReadReply>('engine/documents/document-worker', task, watcher);
  if ('refusal' in reply) throw new DocumentError(reply.refusal.reason, reply.refusal.values);
  return reply.document;
}
