import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { ErrorText } from '../../../engine/text/error-text.js';
import { ApiError } from '../api-error.js';
import { serverBusy } from '../limit-concurrency.js';
import { hasRoomForUpload, holdUploadBytes } from './count-upload-bytes.js';
import { invalidValues } from './invalid-values.js';

export interface Upload<Fields> {
  fileName: string;
  bytes: Buffer;
  fields: Fields;
}

export interface UploadShape<Schema> {
  fileField: string;
  maxBytes: number;
  fields: Schema;
  /** For a refusal that says more than the size. */
  tooLargeText?(sizes: { maximum: number; megabytes: string }): ErrorText;
}

const MEGABYTE = 1024 * 1024;
const MAX_FIELDS = 20;
/** A longer field is cut without a word, so this is more than any schema allows, in any script. */
const MAX_FIELD_BYTES = 64 * 1024;
const MAX_NAME_CHARACTERS = 255;
/** Room for the text fields and the boundaries. */
const FORM_BYTES = 64 * 1024;

const declaredBytes = (request: FastifyRequest): number => Number(request.headers['content-length'] ?? 0);

function tooLarge(bytes: number, { maxBytes, tooLargeText }: UploadShape<unknown>): ApiError {
  const maxMegabytes = maxBytes / MEGABYTE;
  // A file just over the limit must not be rounded down to it.
  const megabytes = Math.max(bytes / MEGABYTE, maxMegabytes + 0.1).toFixed(1);
  const sizes = { maximum: maxMegabytes, megabytes };
  const text = tooLargeText ? tooLargeText(sizes) : { key: 'fileTooLarge' as const, ...sizes };
  return new ApiError('file_too_large', text, { details: { maxMegabytes, megabytes } });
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

/** Takes in a form's file, and says how long it was. */
type TakeFile<Content> = (
  source: AsyncIterable<Buffer>,
  fileName: string,
) => Promise<{ content: Content; length: number }>;

/** Tells a fault of the form from one of the code that is taking it in. */
async function* fromClient<Part>(parts: AsyncIterable<Part>, shape: UploadShape<unknown>): AsyncGenerator<Part> {
  try {
    yield* parts;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge(shape.maxBytes, shape);
    throw new ApiError('invalid_request', { key: 'incompleteForm', limit: MAX_FIELDS });
  }
}

async function readParts<Content>(request: FastifyRequest, shape: UploadShape<unknown>, take: TakeFile<Content>) {
  // The client may have left during the checks, and the parser would wait for ever for an end that has passed.
  if (request.raw.destroyed) throw new ApiError('cancelled', 'cancelled');
  const { fileField, maxBytes } = shape;
  const limits = { files: 1, fileSize: maxBytes + 1, fields: MAX_FIELDS, fieldSize: MAX_FIELD_BYTES };
  const texts = new Map<string, unknown>();
  let file: { fileName: string; content: Content; length: number } | undefined;
  for await (const part of fromClient(request.parts({ limits }), shape)) {
    if (part.type === 'field') {
      if (part.value !== '') texts.set(part.fieldname, part.value);
    } else if (part.fieldname === fileField) {
      const fileName = part.filename ?? '';
      const source = fromClient<Buffer>(part.file.iterator({ destroyOnReturn: false }), shape);
      // After a failure the rest is still read, so that the client hears of it.
      file = { fileName, ...(await take(source, fileName).finally(() => part.file.resume())) };
    } else part.file.resume();
  }
  return { file, texts: Object.fromEntries(texts) };
}

/** Reads and checks a multipart form with one file. */
export async function readForm<Schema extends z.ZodType, Content>(
  request: FastifyRequest,
  shape: UploadShape<Schema>,
  take: TakeFile<Content>,
): Promise<{ fileName: string; content: Content; fields: z.output<Schema> }> {
  const { fileField, maxBytes, fields } = shape;
  if (declaredBytes(request) > maxBytes + FORM_BYTES) throw tooLarge(declaredBytes(request), shape);

  const { file, texts } = request.isMultipart() ? await readParts(request, shape, take) : {};
  if (!file) throw new ApiError('file_required', { key: 'fileRequired', field: fileField });
  if (file.length > maxBytes) throw tooLarge(file.length, shape);
  if (file.fileName.length > MAX_NAME_CHARACTERS) {
    throw new ApiError('invalid_request', { key: 'fileNameTooLong', limit: MAX_NAME_CHARACTERS });
  }
  const parsed = fields.safeParse(texts);
  if (parsed.success) return { ...file, fields: parsed.data };
  throw invalidValues(parsed.error.issues);
}

/** Reads a form's file into memory, and writes nothing to disk. For one that is to be kept, use `receiveFile`. */
export async function readUpload<Schema extends z.ZodType>(
  request: FastifyRequest,
  shape: UploadShape<Schema>,
): Promise<Upload<z.output<Schema>>> {
  const declared = declaredBytes(request);
  if (declared <= shape.maxBytes + FORM_BYTES && !hasRoomForUpload(declared)) throw serverBusy();
  const { fileName, content, fields } = await readForm(request, shape, async (source) => {
    const bytes = await readFile(request, source);
    return { content: bytes, length: bytes.length };
  });
  return { fileName, bytes: content, fields };
}
