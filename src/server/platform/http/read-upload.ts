import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { ApiError } from '../api-error.js';
import { serverBusy } from '../limit-concurrency.js';
import { hasRoomForUpload, holdUploadBytes } from './count-upload-bytes.js';

export interface Upload<Fields> {
  fileName: string;
  bytes: Buffer;
  fields: Fields;
}

export interface UploadShape<Schema> {
  fileField: string;
  maxBytes: number;
  fields: Schema;
}

const MEGABYTE = 1024 * 1024;
const MAX_FIELDS = 20;
const MAX_FIELD_BYTES = 2000;
const MAX_NAME_CHARACTERS = 255;
/** Room for the text fields and the boundaries. */
const FORM_BYTES = 64 * 1024;

function tooLarge(bytes: number, maxBytes: number): ApiError {
  const maxMegabytes = maxBytes / MEGABYTE;
  // A file just over the limit must not be rounded down to it.
  const megabytes = Math.max(bytes / MEGABYTE, maxMegabytes + 0.1).toFixed(1);
  const maximum = `${maxMegabytes}MB (~${maxMegabytes * 25} pages)`;
  return new ApiError('file_too_large', `File too large. Maximum size is ${maximum}. Your file is ${megabytes}MB.`, {
    details: { maxMegabytes, megabytes },
  });
}

/** A file that finds no room is still read to its end, so that the client hears the refusal. */
async function readFile(request: FastifyRequest, file: AsyncIterable<Buffer>): Promise<Buffer> {
  let chunks: Buffer[] | undefined = [];
  for await (const chunk of file) {
    if (!hasRoomForUpload(chunk.length)) chunks = undefined;
    if (chunks?.push(chunk)) holdUploadBytes(request, chunk.length);
  }
  if (!chunks) throw serverBusy();
  return Buffer.concat(chunks);
}

async function readParts(request: FastifyRequest, fileField: string, maxBytes: number) {
  const limits = { files: 1, fileSize: maxBytes + 1, fields: MAX_FIELDS, fieldSize: MAX_FIELD_BYTES };
  const texts = new Map<string, unknown>();
  let file: Omit<Upload<never>, 'fields'> | undefined;
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') {
        if (part.value !== '') texts.set(part.fieldname, part.value);
        continue;
      }
      const bytes = await readFile(request, part.file);
      if (part.fieldname === fileField) file = { fileName: part.filename ?? '', bytes };
    }
  } catch (error) {
    if (error instanceof ApiError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge(maxBytes, maxBytes);
    throw new ApiError('invalid_request', `Send a complete form with one file and at most ${MAX_FIELDS} fields.`);
  }
  return { file, texts: Object.fromEntries(texts) };
}

/** Reads a multipart form with one file into memory; nothing is written to disk. */
export async function readUpload<Schema extends z.ZodType>(
  request: FastifyRequest,
  { fileField, maxBytes, fields }: UploadShape<Schema>,
): Promise<Upload<z.output<Schema>>> {
  const declaredBytes = Number(request.headers['content-length'] ?? 0);
  if (declaredBytes > maxBytes + FORM_BYTES) throw tooLarge(declaredBytes, maxBytes);
  if (!hasRoomForUpload(declaredBytes)) throw serverBusy();

  const { file, texts } = request.isMultipart() ? await readParts(request, fileField, maxBytes) : {};
  if (!file) throw new ApiError('file_required', `Send a multipart form with the file in "${fileField}".`);
  if (file.bytes.length > maxBytes) throw tooLarge(file.bytes.length, maxBytes);
  if (file.fileName.length > MAX_NAME_CHARACTERS) {
    throw new ApiError('invalid_request', `The file's name is longer than ${MAX_NAME_CHARACTERS} characters.`);
  }
  const parsed = fields.safeParse(texts);
  if (parsed.success) return { ...file, fields: parsed.data };
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new ApiError('invalid_request', faults.join('; '));
}
