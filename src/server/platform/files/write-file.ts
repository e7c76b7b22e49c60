import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { KEY_BYTES } from '../keys/cipher.js';
import type { Store } from '../store.js';
import { type FileHead, fileChunks, files } from '../tables.js';
import type { TenantWriter } from '../tenants/tenant-transaction.js';
import { cutIntoChunks, type FileKey, sealChunk, withChunks } from './chunks.js';
import { ABANDONED_AFTER_MINUTES, deleteChunks } from './sweep-files.js';

/** Written, but nobody's until `keepFile`. Its key is only here, so after a crash its chunks are noise. */
export interface NewFile extends FileKey, FileHead {
  chunks: number;
  /** The first chunk, to tell the format by. */
  opening: Uint8Array;
  startedAt: number;
  /** From then on only the sweep may drop it, since a commit whose reply was lost may yet go through. */
  isOffered?: true;
}

/** What a command that keeps a file takes. */
export interface ReceivedFile<Fields> {
  file: NewFile;
  fields: Fields;
}

/** Stores bytes as they come, a chunk in each transaction. Call it outside any, and `dropUnlessKept` afterwards. */
export async function writeFile(
  store: Store,
  fileName: string,
  source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<NewFile> {
  const key = { id: randomUUID(), secret: randomBytes(KEY_BYTES) };
  const file = {
    ...key,
    fileName,
    bytes: 0,
    chunks: 0,
    opening: new Uint8Array() as Uint8Array,
    startedAt: Date.now(),
  };
  const hash = createHash('sha256');
  try {
    for await (const chunk of cutIntoChunks(source)) {
      const row = { fileId: key.id, position: file.chunks, body: sealChunk(key, file.chunks, chunk) };
      await withChunks(store, (db) => db.insert(fileChunks).values(row));
      hash.update(chunk);
      if (file.chunks === 0) file.opening = chunk;
      file.chunks += 1;
      file.bytes += chunk.length;
    }
  } catch (error) {
    await dropUnlessKept(store, key);
    throw error;
  }
  return { ...file, sha256: hash.digest('hex') };
}

/** Gives the file to the tenant, and returns the value for the `file_id` of the row that owns it. */
export async function keepFile(tx: TenantWriter, file: NewFile): Promise<string> {
  const { id, secret, chunks, fileName, bytes, sha256, startedAt } = file;
  if (Date.now() - startedAt > (ABANDONED_AFTER_MINUTES / 2) * 60_000) {
    throw new Error('The file was written too long ago, and may have been swept away.');
  }
  file.isOffered = true;
  await tx.db.insert(files).values({
    tenantId: tx.scope.tenantId,
    id,
    chunks,
    head: tx.seal(files.head, id, { fileName, bytes, sha256 }),
    secret: tx.seal(files.secret, id, secret),
  });
  return id;
}

/** Frees the room of a refused file at once. If that fails, the sweep does it later. */
export async function dropUnlessKept(
  store: Store,
  { id, isOffered }: Pick<NewFile, 'id' | 'isOffered'>,
): Promise<void> {
  if (isOffered) return;
  await deleteChunks(store, id).catch((err) => store.log.warn({ err, fileId: id }, 'A refused file awaits the sweep'));
}
