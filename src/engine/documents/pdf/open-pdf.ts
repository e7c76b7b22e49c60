import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { constants, inflateSync } from 'node:zlib';
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { DocumentError } from '../document-error.js';
import { MAX_UNPACKED_BYTES, MEGABYTE } from '../reading-limits.js';
import { disablePictures } from './disable-pictures.js';

export async function loadPdfjs(): Promise<typeof import('pdfjs-dist/legacy/build/pdf.mjs')> {
  return import('pdfjs-dist/legacy/build/pdf.mjs');
}

/** Opens a file for its text, and for the place and size of its pictures, which are not decoded. */
export function openPdf(bytes: Uint8Array): Promise<PDFDocumentProxy> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // PDF.js would repair such a file without a word, and the review would miss its last pages.
  const end = Math.max(file.lastIndexOf('%%EOF'), file.lastIndexOf('startxref'));
  if (end < 0 || file.includes(' obj', end)) throw new DocumentError('truncated', { format: 'PDF' });
  checkUnpackedSize(file);
  return openWithPictures(disablePictures(file));
}

/** For a file that `openPdf` accepted. Asking what a page draws decodes its pictures, so count their pixels first. */
export async function openWithPictures(bytes: Uint8Array): Promise<PDFDocumentProxy> {
  const { getDocument } = await loadPdfjs();
  const home = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  const task = getDocument({
    data: new Uint8Array(bytes),
    cMapUrl: `${join(home, 'cmaps')}/`,
    standardFontDataUrl: `${join(home, 'standard_fonts')}/`,
    wasmUrl: `${join(home, 'wasm')}/`,
    isEvalSupported: false,
    verbosity: 0,
  });
  try {
    return await task.promise;
  } catch (error) {
    await task.destroy();
    if ((error as Error).name === 'PasswordException') throw new DocumentError('password');
    throw new DocumentError('damaged', { format: 'PDF' });
  }
}

/** PDF.js unpacks a stream of any size, outside the heap that the worker's limit covers. */
function checkUnpackedSize(file: Buffer): void {
  const options = { maxOutputLength: MAX_UNPACKED_BYTES, finishFlush: constants.Z_SYNC_FLUSH };
  for (let at = file.indexOf('stream'); at >= 0; at = file.indexOf('stream', at + 6)) {
    let data = file.subarray(at + (file[at + 6] === 0x0d && file[at + 7] === 0x0a ? 8 : 7));
    try {
      // A stream may be packed several times over.
      for (let layer = 0; layer < 4 && ((data[0] ?? 0) & 0x0f) === 8; layer += 1) data = inflateSync(data, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') continue;
      throw new DocumentError('unpacksTooLarge', { limit: MAX_UNPACKED_BYTES / MEGABYTE });
    }
  }
}
