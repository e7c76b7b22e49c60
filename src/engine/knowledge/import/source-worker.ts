import type { MessagePort } from 'node:worker_threads';
import type { ReadProgress } from '../../documents/document.js';
import { DocumentError } from '../../documents/document-error.js';
import type { ErrorText } from '../../text/error-text.js';
import { type Import, type ImportOptions, importSource } from './import-source.js';
import { ImportError } from './imported-source.js';

export interface ImportTask extends ImportOptions {
  bytes: Uint8Array;
  fileName: string;
  port: MessagePort;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type ImportTaskReply =
  Import | { refusal: ErrorText; layout: Import['layout'] } | { limit: Pick<DocumentError, 'reason' | 'values'> };

export default async function read({ bytes, fileName, port, ...options }: ImportTask): Promise<ImportTaskReply> {
  port.postMessage({ stage: 'reading', done: 0, total: 1 } satisfies ReadProgress);
  try {
    return await importSource(bytes, fileName, options);
  } catch (error) {
    if (error instanceof ImportError) return { refusal: error.text, layout: error.layout };
    if (error instanceof DocumentError) return { limit: { reason: error.reason, values: error.values } };
    throw error;
  } finally {
    port.close();
  }
}
