import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { ReadDocument } from '../engine/documents/document.js';
import { DocumentError } from '../engine/documents/document-error.js';
import { readDocument } from '../engine/documents/read-document.js';
import { MAX_FILE_BYTES, MEGABYTE } from '../engine/documents/reading-limits.js';

export interface FileFailure {
  code: string;
  message: string;
}

const OPEN_FAILURES: Record<string, string> = {
  ENOENT: 'There is no such file. Check the path.',
  ENOTDIR: 'There is no such file. Check the path.',
  EISDIR: 'This is a folder. Name the files in it instead.',
  EACCES: 'You do not have permission to read this file.',
};

/** Reads a file named on the command line. A failure is a value, so that the other files are still done. */
export async function readDocumentFile(path: string): Promise<{ document: ReadDocument } | { error: FileFailure }> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) {
      throw new DocumentError('tooManyBytes', { limit: MAX_FILE_BYTES / MEGABYTE });
    }
    let announced = -1;
    const document = await readDocument(await readFile(path), basename(path), {
      onProgress: ({ stage, done, total }) => {
        if (stage !== 'ocr' || done === total || done === announced) return;
        announced = done;
        console.error(`${path}: recognising scanned page ${done + 1} of ${total}`);
      },
    });
    return { document };
  } catch (error) {
    if (error instanceof DocumentError) return { error: { code: error.code, message: error.message } };
    const message = OPEN_FAILURES[(error as NodeJS.ErrnoException).code ?? ''];
    if (message) return { error: { code: 'unsupported', message } };
    throw error;
  }
}
