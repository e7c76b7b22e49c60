import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { flushPath } from '../platform/flush-path.js';
import type { Store } from '../platform/store.js';
import { BACKUP_FORMAT } from './backup-tables.js';
import { withPartFile } from './part-files.js';
import { type Snapshot, withSnapshot } from './with-snapshot.js';

const asStored = (value: unknown): unknown =>
  value instanceof Uint8Array
    ? `\\x${Buffer.from(value.buffer, value.byteOffset, value.length).toString('hex')}`
    : value;

async function* dump({ migrations, batches }: Snapshot, hash: Hash): AsyncGenerator<Buffer> {
  const line = (text: string): Buffer => {
    const bytes = Buffer.from(`${text}\n`);
    hash.update(bytes);
    return bytes;
  };
  yield line(JSON.stringify({ format: BACKUP_FORMAT, migrations }));
  for await (const { table, rows } of batches()) {
    const stored = rows.map((row) =>
      Object.fromEntries(Object.entries(row).map(([name, value]) => [name, asStored(value)])),
    );
    yield line(`${table}\t${JSON.stringify(stored)}`);
  }
}

const FLUSH_EVERY_BYTES = 4 * 1024 * 1024;

/** One flush of the whole file at its end would keep the database's commits waiting for the same disk. */
const writeFlushing = (path: string) => async (chunks: AsyncIterable<Buffer>) => {
  const file = await open(path, 'w', 0o600);
  try {
    let unflushed = 0;
    for await (const chunk of chunks) {
      await file.appendFile(chunk);
      unflushed += chunk.length;
      if (unflushed < FLUSH_EVERY_BYTES) continue;
      await file.datasync();
      unflushed = 0;
    }
    await file.sync();
  } finally {
    await file.close();
  }
};

/** Throws unless the file unpacks to exactly what was written. */
export async function verifyBackup(path: string, sha256: string, signal?: AbortSignal): Promise<void> {
  const hash = createHash('sha256');
  const read = async (chunks: AsyncIterable<Buffer>) => {
    for await (const chunk of chunks) hash.update(chunk);
  };
  await pipeline(createReadStream(path), createGunzip({ chunkSize: 128 * 1024 }), read, { signal });
  if (hash.digest('hex') !== sha256) throw new Error('The backup did not read back as it was written.');
}

/**
 * One snapshot of every table, as gzipped lines that either kind of database can restore. Sealed values stay sealed.
 * It gets its name only once it has been read back. Returns its size.
 */
export function writeBackup({ database, settings }: Store, path: string, signal?: AbortSignal): Promise<number> {
  return withPartFile(settings, path, async (part) => {
    const hash = createHash('sha256');
    // Most of it is ciphertext in hex, in which a search for repeats takes long and finds none.
    const gzip = createGzip({ strategy: constants.Z_HUFFMAN_ONLY, chunkSize: 128 * 1024 });
    await withSnapshot(database, (snapshot) => pipeline(dump(snapshot, hash), gzip, writeFlushing(part), { signal }));
    await verifyBackup(part, hash.digest('hex'), signal);
    await rename(part, path);
    flushPath(dirname(path));
    return (await stat(path)).size;
  });
}
