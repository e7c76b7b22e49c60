import { quoted } from '../keys/sealed-columns.js';
import type { Connection } from './database.js';

const BATCH_BYTES = 16 * 1024 * 1024;

/** How many of a table's rows to hold at once: `usual`, or fewer where rows hold whole files. It reads only lengths. */
export async function batchSize(connection: Connection, table: string, usual: number): Promise<number> {
  const columns = await connection.query<{ name: string }>(
    `SELECT attname AS name FROM pg_attribute WHERE attrelid = $1::regclass AND atttypid = 'bytea'::regtype AND NOT attisdropped`,
    [quoted(table)],
  );
  if (columns.length === 0) return usual;
  const length = columns.map(({ name }) => `coalesce(octet_length(${quoted(name)}), 0)`).join(' + ');
  const [row] = await connection.query<{ largest: number | null }>(
    `SELECT max(${length}) AS largest FROM ${quoted(table)}`,
  );
  return Math.max(1, Math.min(usual, Math.floor(BATCH_BYTES / (row?.largest || 1))));
}

/** A table's rows, a batch at a time. Needs an open transaction. */
export async function* readInBatches(
  connection: Connection,
  table: string,
  select: string,
): AsyncGenerator<Record<string, unknown>[]> {
  const size = await batchSize(connection, table, 200);
  await connection.script(`DECLARE batches CURSOR FOR SELECT ${select} FROM ${quoted(table)} t`);
  for (let count = size; count === size; ) {
    const rows = await connection.script(`FETCH ${size} FROM batches`);
    count = rows.length;
    if (count > 0) yield rows;
  }
  await connection.script('CLOSE batches');
}
