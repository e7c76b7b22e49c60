import type { MessagePort } from 'node:worker_threads';
import type { ReadProgress } from '../../documents/document.js';
import { DocumentError } from '../../documents/document-error.js';
import { importSource } from './import-source.js';
import { ImportError, type ImportedSource } from './imported-source.js';

export interface ImportTask {
  bytes: Uint8Array;
  fileName: string;
  name: string | undefined;
  port: MessagePort;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type ImportReply =
  { source: ImportedSource } | { refusal: string } | { limit: Pick<DocumentError, 'reason' | 'values'> };

export default async function read({ bytes, fileName, name, port }: ImportTask): Promise<ImportReply> {
  port.postMessage({ stage: 'reading', done: 0, total: 1 } satisfies ReadProgress);
  try {
    return { source: await importSource(bytes, fileName, name) };
  } catch (error) {
    if (error instanceof ImportError) return { refusal: error.message };
    if (error instanceof DocumentError) return { limit: { reason: error.reason, values: error.values } };
    throw error;
  } finally {
    port.close();
  }
}
