import { randomUUID } from 'node:crypto';
import { batchSize } from '../platform/db/batch-size.js';
import type { Connection, Database } from '../platform/db/database.js';
import { setRole } from '../platform/db/roles.js';
import { runTransaction } from '../platform/db/run-transaction.js';
import { withSweepPaused } from '../platform/files/sweep-files.js';
import { quoted } from '../platform/keys/sealed-columns.js';
import { listBackupTables } from './backup-tables.js';

type Row = Record<string, unknown>;

/** The database at one moment. */
export interface Snapshot {
  migrations: string[];
  /** Each after those that it refers to. */
  batches(): AsyncGenerator<{ table: string; rows: Row[] }>;
}

type Run = (statement: string) => Promise<Row[]>;

interface Cursor {
  name: string;
  table: string;
  size: number;
}

const CHUNKS = 'file_chunks';
const ROWS_AT_ONCE = 200;

/** Sealed values come as bytes: the database is slow to put them into JSON, and would hold them at twice the size. */
async function selectAll(connection: Connection, table: string): Promise<string> {
  const columns = await connection.query<{ name: string; isBytes: boolean }>(
    `SELECT attname AS name, atttypid = 'bytea'::regtype AS "isBytes" FROM pg_attribute
     WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum`,
    [quoted(table)],
  );
  const values = columns.map(({ name, isBytes }) =>
    isBytes ? quoted(name) : `to_jsonb(${quoted(name)}) AS ${quoted(name)}`,
  );
  return `SELECT ${values.join(', ')} FROM ${quoted(table)}`;
}

async function declareCursors(connection: Connection, holding: string) {
  const prefix = `backup_${randomUUID().replaceAll('-', '')}`;
  const cursors: Cursor[] = [];
  for (const table of await listBackupTables(connection)) {
    const isChunks = table === CHUNKS;
    const name = `${prefix}_${cursors.length}`;
    // For chunks, only which there should be.
    const select = isChunks ? 'SELECT id, chunks FROM files' : await selectAll(connection, table);
    cursors.push({ name, table, size: isChunks ? ROWS_AT_ONCE : await batchSize(connection, table, ROWS_AT_ONCE) });
    await connection.script(`DECLARE ${name} NO SCROLL CURSOR ${holding} FOR ${select}`);
  }
  const migrations = await connection.query<{ name: string }>('SELECT name FROM migrations ORDER BY name');
  return { cursors, migrations: migrations.map(({ name }) => name), selectChunks: await selectAll(connection, CHUNKS) };
}

async function* chunksOf(files: Row[], selectChunks: string, run: Run): AsyncGenerator<Row[]> {
  for (const { id, chunks } of files) {
    for (let position = 0; position < Number(chunks); position++) {
      const rows = await run(`${selectChunks} WHERE file_id = '${id}' AND position = ${position}`);
      if (rows.length === 0) throw new Error(`Chunk ${position} of file ${id} is missing from the database.`);
      yield rows;
    }
  }
}

function snapshotOf(
  { cursors, migrations, selectChunks }: Awaited<ReturnType<typeof declareCursors>>,
  run: Run,
): Snapshot {
  return {
    migrations,
    async *batches() {
      for (const { name, table, size } of cursors) {
        for (let count = size; count === size; ) {
          const rows = await run(`FETCH ${size} FROM ${name}`);
          count = rows.length;
          if (table === CHUNKS)
            for await (const chunk of chunksOf(rows, selectChunks, run)) yield { table, rows: chunk };
          else if (count > 0) yield { table, rows };
        }
      }
    },
  };
}

/**
 * PostgreSQL keeps a transaction open on one connection of many. The embedded database has only one, so it sets the
 * rows aside in cursors that outlive their transaction, and serves others between any two batches.
 */
export async function withSnapshot<Result>(
  database: Database,
  work: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  const opening = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${setRole(database, 'system')}`;
  if (database.kind === 'postgres') {
    return runTransaction(database, opening, async (connection) =>
      work(snapshotOf(await declareCursors(connection, 'WITHOUT HOLD'), connection.script)),
    );
  }
  return withSweepPaused(database, async () => {
    // Little memory for each cursor, so that the rows wait on disk.
    const held = await runTransaction(database, `${opening}; SET LOCAL work_mem = '256kB'`, (connection) =>
      declareCursors(connection, 'WITH HOLD'),
    );
    const run: Run = (statement) => database.withConnection((connection) => connection.script(statement));
    try {
      return await work(snapshotOf(held, run));
    } finally {
      // A database that has crashed meanwhile has no cursors left.
      await run(held.cursors.map(({ name }) => `CLOSE ${name}`).join('; ')).catch(() => undefined);
    }
  });
}
