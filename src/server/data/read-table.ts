import type { Scope } from '../platform/access/authorize.js';
import { batchSize } from '../platform/db/batch-size.js';
import type { Connection } from '../platform/db/database.js';
import type { Keyring } from '../platform/keys/cipher.js';
import { readPlain } from '../platform/keys/create-sealer.js';
import { openSealed, quoted, type TenantTable } from '../platform/keys/sealed-columns.js';
import type { Store } from '../platform/store.js';
import { readTenantRaw } from '../platform/tenants/tenant-transaction.js';
import { LEFT_OUT } from './left-out.js';

export type Row = Record<string, unknown>;

const ROWS_AT_ONCE = 200;

async function exportedColumns(connection: Connection, table: string): Promise<string[]> {
  const columns = await connection.query<{ name: string }>(
    'SELECT attname AS name FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum',
    [quoted(table)],
  );
  return columns.map(({ name }) => name).filter((name) => !LEFT_OUT[`${table}.${name}`]);
}

function openRow(keyring: Keyring, table: TenantTable, columns: string[], row: Row): Row {
  const opened = columns.map((column) => {
    const isSealed = row[column] && table.sealed.includes(column);
    const value = isSealed ? readPlain(openSealed(keyring, table, column, row).plain) : row[column];
    return [column, value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value];
  });
  return Object.fromEntries(opened);
}

/** The tenant's rows of one table, decrypted. Each batch is a short read of its own, so a slow download holds nothing. */
export async function* readTable(store: Store, scope: Scope, table: TenantTable): AsyncGenerator<Row> {
  const { columns, size } = await readTenantRaw(store, scope, async (connection) => ({
    columns: await exportedColumns(connection, table.name),
    size: await batchSize(connection, table.name, ROWS_AT_ONCE),
  }));
  const key = table.key.map(quoted);
  const selected = [...new Set([...columns, ...table.key])].map(quoted);
  // As text, because a time would lose its microseconds on the way here and back.
  const select = `SELECT ${selected}, to_jsonb(ARRAY[${key.map((name) => `${name}::text`)}]) AS "(key)" FROM ${quoted(table.name)}`;
  const later = `WHERE (${key}) > (${key.map((_, at) => `$${at + 1}`)})`;

  for (let after: unknown[] = [], count = size; count === size; ) {
    const query = `${select} ${after.length > 0 ? later : ''} ORDER BY ${key} LIMIT ${size}`;
    const { rows, keyring } = await readTenantRaw(store, scope, async (connection, keyring) => ({
      rows: await connection.query(query, after),
      keyring,
    }));
    for (const row of rows) yield openRow(keyring, table, columns, row);
    count = rows.length;
    after = rows.at(-1)?.['(key)'] as unknown[];
  }
}
