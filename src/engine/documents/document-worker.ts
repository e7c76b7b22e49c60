import type { MessagePort } from 'node:worker_threads';
import type { ReadDocument, ReadProgress } from './document.js';
import { DocumentError, type DocumentErrorReason, type DocumentErrorValues } from './document-error.js';
import { parseDocument } from './parse-document.js';

export interface ReadTask {
  bytes: Uint8Array;
  fileName: string;
  maxPages: number | undefined;
  port: MessagePort;
}

/** An error loses its class and fields between threads, so a refusal travels as data. */
export type ReadReply =
  { document: ReadDocument } | { refusal: { reason: DocumentErrorReason; values: DocumentErrorValues } };

export default async function read({ bytes, fileName, maxPages, port }: ReadTask): Promise<ReadReply> {
  const onProgress = (progress: ReadProgress): void => port.postMessage(progress);
  onProgress({ stage: 'reading', done: 0, total: 1 });
  try {
    return { document: await parseDocument(bytes, fileName, { maxPages, onProgress }) };
  } catch (error) {
    if (error instanceof DocumentError) return { refusal: { reason: error.reason, values: error.values } };
    throw error;
  } finally {
    port.close();
  }
}
