import { quoted } from '../keys/sealed-columns.js';
import type { Connection } from './database.js';

/** About what the embedded database moves in a tenth of a second. */
const BATCH_BYTES = 1024 * 1024;

/** How many of a table's rows to take at once: `usual`, or fewer where rows are large. It reads only lengths. */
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
