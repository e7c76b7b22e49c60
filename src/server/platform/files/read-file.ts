import { and, eq } from 'drizzle-orm';
import { notFound } from '../api-error.js';
import type { Store } from '../store.js';
import { type FileHead, fileChunks, files } from '../tables.js';
import type { TenantReader } from '../tenants/tenant-transaction.js';
import { type FileKey, unsealChunk, withChunks } from './chunks.js';

/** The right to read one file, which only its tenant's transaction gives. Read it after that has ended. */
export interface OpenFile extends FileKey, FileHead {
  chunks: number;
}

export async function openFile({ db, unseal }: TenantReader, id: string): Promise<OpenFile> {
  const [row] = await db.select().from(files).where(eq(files.id, id));
  if (!row) throw notFound('document');
  return { id, chunks: row.chunks, secret: unseal(files.secret, id, row.secret), ...unseal(files.head, id, row.head) };
}

/** Holds one chunk at a time, and no connection in between. It throws sooner than give a part of the file. */
export async function* streamFile(store: Store, file: OpenFile): AsyncGenerator<Buffer> {
  for (let position = 0; position < file.chunks; position++) {
    const isChunk = and(eq(fileChunks.fileId, file.id), eq(fileChunks.position, position));
    const [row] = await withChunks(store, (db) => db.select({ body: fileChunks.body }).from(fileChunks).where(isChunk));
    if (!row) throw new Error(`Chunk ${position} of file ${file.id} is missing.`);
    yield unsealChunk(file, position, row.body);
  }
}

/** For a reader that needs all of it at once. */
export async function readWholeFile(store: Store, file: OpenFile): Promise<Buffer> {
  const whole = Buffer.alloc(file.bytes);
  let filled = 0;
  for await (const chunk of streamFile(store, file)) filled += chunk.copy(whole, filled);
  return whole;
}
