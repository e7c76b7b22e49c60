import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { CHUNK_BYTES } from '../files/chunks.js';
import { dropUnlessKept, type NewFile, type ReceivedFile, writeFile } from '../files/write-file.js';
import { serverBusy } from '../limit-concurrency.js';
import type { Store } from '../store.js';
import { hasRoomForUpload, holdUploadBytes } from './count-upload-bytes.js';
import { readForm, type UploadShape } from './read-upload.js';

/** The first chunk, and the present one in plain and sealed. */
const HELD_BYTES = 3 * CHUNK_BYTES;

/** Streams a form's file into the file store, and drops it again unless `work` calls `keepFile`. */
export async function receiveFile<Schema extends z.ZodType, Result>(
  store: Store,
  request: FastifyRequest,
  shape: UploadShape<Schema>,
  work: (received: ReceivedFile<z.output<Schema>>) => Promise<Result>,
): Promise<Result> {
  if (!hasRoomForUpload(HELD_BYTES)) throw serverBusy();
  holdUploadBytes(request, HELD_BYTES);
  let written: NewFile | undefined;
  try {
    const { content, fields } = await readForm(request, shape, async (source, fileName) => {
      written = await writeFile(store, fileName, source);
      return { content: written, length: written.bytes };
    });
    return await work({ file: content, fields });
  } finally {
    if (written) await dropUnlessKept(store, written);
  }
}
