import type { MessagePort } from 'node:worker_threads';
import { detectFormat } from '../documents/detect-format.js';
import type { ReadProgress } from '../documents/document.js';
import { DocumentError } from '../documents/document-error.js';
import { decodeText } from '../documents/text/decode-text.js';
import { readCsv } from './read-csv.js';
import { readXlsx } from './read-xlsx.js';
import type { Sheet } from './sheet.js';

export interface SheetsTask {
  bytes: Uint8Array;
  fileName: string;
  port: MessagePort;
}

/** An error loses its class between processes, so a refusal travels as data. */
export type SheetsReply = { sheets: Sheet[] } | { refusal: Pick<DocumentError, 'reason' | 'values'> };

function read(bytes: Uint8Array, fileName: string): Sheet[] {
  const format = detectFormat(bytes, fileName);
  if (format === 'xlsx') return readXlsx(bytes);
  if (format === 'csv') return [readCsv(decodeText(bytes))];
  throw new DocumentError('notATable');
}

export default function work({ bytes, fileName, port }: SheetsTask): SheetsReply {
  port.postMessage({ stage: 'reading', done: 0, total: 1 } satisfies ReadProgress);
  try {
    return { sheets: read(bytes, fileName) };
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    const isOther = ['extension', 'oldWord', 'otherFormat'].includes(error.reason);
    return { refusal: { reason: isOther ? 'notATable' : error.reason, values: error.values } };
  } finally {
    port.close();
  }
}
