import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Connection } from '../platform/db/database.js';
import { readInBatches } from '../platform/db/read-in-batches.js';
import { runTransaction } from '../platform/db/run-transaction.js';
import type { Store } from '../platform/store.js';
import { BACKUP_FORMAT, listBackupTables } from './backup-tables.js';

async function* dump(connection: Connection): AsyncGenerator<string> {
  const migrations = await connection.query<{ name: string }>('SELECT name FROM migrations ORDER BY name');
  yield `${JSON.stringify({ format: BACKUP_FORMAT, migrations: migrations.map(({ name }) => name) })}\n`;
  for (const table of await listBackupTables(connection)) {
    for await (const rows of readInBatches(connection, table, 'to_jsonb(t)::text AS json')) {
      yield `${table}\t[${rows.map(({ json }) => json).join(',')}]\n`;
    }
  }
}

/** One snapshot of every table, as gzipped lines that either kind of database can restore. Sealed values stay sealed. */
export async function writeBackup({ database }: Store, path: string): Promise<void> {
  const partial = `${path}.${randomUUID()}.part`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await runTransaction(
      database,
      'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL ROLE clauseway_system',
      (connection) =>
        pipeline(dump(connection), createGzip({ level: 1 }), createWriteStream(partial, { mode: 0o600, flush: true })),
    );
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
