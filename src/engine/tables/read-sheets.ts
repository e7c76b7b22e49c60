import { DocumentError } from '../documents/document-error.js';
import { runInReader } from '../documents/readers/run-in-reader.js';
import type { Sheet } from './sheet.js';
import type { SheetsReply, SheetsTask } from './sheets-worker.js';

/** The cells of an XLSX or CSV file, read in a process of its own. Throws `DocumentError`. */
export async function readSheets(bytes: Uint8Array, fileName: string): Promise<Sheet[]> {
  const reply = await runInReader<SheetsTask, SheetsReply>('engine/tables/sheets-worker', { bytes, fileName }, {});
  if ('refusal' in reply) throw new DocumentError(reply.refusal.reason, reply.refusal.values);
  return reply.sheets;
}
