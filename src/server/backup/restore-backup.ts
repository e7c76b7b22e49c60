import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import type { Connection, Database } from '../platform/db/database.js';
import { migrate, readMigrations } from '../platform/db/migrate.js';
import { setRole } from '../platform/db/roles.js';
import { runTransaction } from '../platform/db/run-transaction.js';
import { quoted } from '../platform/keys/sealed-columns.js';
import type { Log } from '../platform/log.js';
import { openDatabase } from '../platform/open-store.js';
import type { ServerSettings } from '../platform/settings.js';
import { BACKUP_FORMAT, listBackupTables } from './backup-tables.js';
import { bringKeys } from './bring-keys.js';

const headerSchema = z.object({ format: z.literal(BACKUP_FORMAT), migrations: z.array(z.string()) });

async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

async function insertLines(database: Database, connection: Connection, lines: AsyncIterable<string>): Promise<void> {
  if ((await connection.query('SELECT FROM installation')).length > 0) {
    throw new Error('This database is in use. Restore into a new data folder or an empty database.');
  }
  const tables = await listBackupTables(connection);
  for await (const line of lines) {
    const table = line.slice(0, line.indexOf('\t'));
    if (!tables.includes(table)) throw new Error('The backup is damaged: it names a table that does not exist.');
    const rows = `jsonb_populate_recordset(NULL::${quoted(table)}, $1::text::jsonb)`;
    await connection.query(`INSERT INTO ${quoted(table)} OVERRIDING SYSTEM VALUE SELECT * FROM ${rows}`, [
      line.slice(table.length + 1),
    ]);
  }
  // Rows came with their numbers, so each counter must move past them.
  const counters = await connection.query<{ table: string; column: string; counter: string }>(`
    SELECT c.relname AS table, a.attname AS column, pg_get_serial_sequence(c.oid::regclass::text, a.attname) AS counter
    FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid AND a.attidentity <> '' WHERE c.relnamespace = 'public'::regnamespace AND c.relkind = 'r'`);
  for (const { table, column, counter } of counters) {
    const [row] = await connection.query<{ last: number | null }>(
      `SELECT max(${quoted(column)}) AS last FROM ${quoted(table)}`,
    );
    if (!row?.last) continue;
    await connection.script('SET LOCAL ROLE NONE');
    await connection.query('SELECT setval($1, $2)', [counter, row.last]);
    await connection.script(setRole(database, 'system'));
  }
}

/**
 * Fills an empty database, all or nothing, and returns where the key that opens it was found. It takes the backup's own
 * schema; the next start brings that up to date.
 */
export async function restoreBackup(
  settings: ServerSettings,
  log: Log,
  path: string,
  keysFolder?: string,
): Promise<string | undefined> {
  const { database, close } = await openDatabase(settings, log);
  try {
    return await pipeline(
      createReadStream(path),
      createGunzip().setEncoding('utf8'),
      async (chunks: AsyncIterable<string>) => {
        const lines = linesOf(chunks);
        const first = String((await lines.next()).value);
        const header = headerSchema.safeParse(first.startsWith('{') && JSON.parse(first));
        if (!header.success) throw new Error('This file is not a Clauseway backup.');
        const { migrations: names } = header.data;
        const migrations = readMigrations().filter(({ name }) => names.includes(name));
        if (migrations.length < names.length) throw new Error('The backup is from a newer Clauseway. Upgrade first.');
        await migrate(database, migrations);
        return runTransaction(database, `BEGIN; ${setRole(database, 'system')}`, async (connection) => {
          await insertLines(database, connection, lines);
          const [row] = await connection.query<{ root_key: Uint8Array }>('SELECT root_key FROM installation');
          if (!row) throw new Error('The file is not a whole Clauseway backup; nothing was restored.');
          return bringKeys(settings, row.root_key, path, keysFolder);
        });
      },
    );
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw code.startsWith('Z_') ? new Error('The file is not a whole Clauseway backup; nothing was restored.') : error;
  } finally {
    await close();
  }
}
