import { checkCharacters, checkLength } from './assemble-document.js';
import { detectFormat } from './detect-format.js';
import type { ParseOptions, ReadDocument } from './document.js';
import { DocumentError } from './document-error.js';

const READERS = {
  text: async () => (await import('./text/read-text.js')).readText,
  docx: async () => (await import('./docx/read-docx.js')).readDocx,
  xlsx: async () => (await import('./read-spreadsheet.js')).readXlsxDocument,
  csv: async () => (await import('./read-spreadsheet.js')).readCsvDocument,
  pdf: async () => (await import('./pdf/read-pdf.js')).readPdf,
};

/** The work of `readDocument`, on the calling thread. */
export async function parseDocument(bytes: Uint8Array, fileName: string, options: ParseOptions): Promise<ReadDocument> {
  const read = await READERS[detectFormat(bytes, fileName)]();
  const document = await read(bytes, options);
  if (!/[\p{L}\p{N}]/u.test(document.text))
    throw new DocumentError(document.unreadPages.length > 0 ? 'scanned' : 'noText');
  checkLength(document.pages, options);
  checkCharacters(document.text.length);
  return document;
}
