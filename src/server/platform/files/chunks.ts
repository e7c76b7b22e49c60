import type { Database } from '../db/database.js';
import type { Queries } from '../db/run-transaction.js';
import { decrypt, encrypt } from '../keys/cipher.js';
import { limitConcurrency } from '../limit-concurrency.js';
import { acrossTenants } from '../tenants/across-tenants.js';

export const CHUNK_BYTES = 256 * 1024;

export interface FileKey {
  id: string;
  secret: Uint8Array;
}

const placeOf = (id: string, position: number): string[] => ['file', id, String(position)];

export const sealChunk = ({ id, secret }: FileKey, position: number, plain: Uint8Array): Uint8Array =>
  encrypt([secret], placeOf(id, position), plain);

export const unsealChunk = ({ id, secret }: FileKey, position: number, body: Uint8Array): Buffer =>
  decrypt([secret], placeOf(id, position), body);

const inTurn = limitConcurrency('file chunks', { running: 1, waiting: 2000, waitSeconds: 30 });

/** However many files are on the move, other work finds at most one chunk ahead of it in the database's queue. */
export function withChunks<Result>(
  store: { database: Database },
  work: (db: Queries) => Promise<Result>,
): Promise<Result> {
  return inTurn(() => acrossTenants(store, 'files', work));
}

/** Every chunk but the last is full. */
export async function* cutIntoChunks(source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Buffer> {
  let chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let filled = 0;
  for await (const piece of source) {
    for (let at = 0; at < piece.length; ) {
      const part = piece.subarray(at, at + CHUNK_BYTES - filled);
      chunk.set(part, filled);
      at += part.length;
      filled += part.length;
      if (filled < CHUNK_BYTES) continue;
      yield chunk;
      [chunk, filled] = [Buffer.allocUnsafe(CHUNK_BYTES), 0];
    }
  }
  if (filled > 0) yield chunk.subarray(0, filled);
}
