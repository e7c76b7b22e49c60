import type { Connection } from '../db/database.js';
import { decrypt, type Keyring } from './cipher.js';

/** A tenant's table, as the database's own catalogue describes it, so that no new table can be forgotten. */
export interface TenantTable {
  name: string;
  /** The primary key's columns. */
  key: string[];
  /** Its `bytea` columns, which hold sealed values. */
  sealed: string[];
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export function listTenantTables(connection: Connection): Promise<TenantTable[]> {
  return connection.query<TenantTable>(`
    SELECT c.relname AS name,
      to_jsonb(array(SELECT a.attname FROM pg_index i JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum = ANY (i.indkey)
        WHERE i.indrelid = c.oid AND i.indisprimary ORDER BY a.attnum)) AS key,
      to_jsonb(array(SELECT attname FROM pg_attribute WHERE attrelid = c.oid AND atttypid = 'bytea'::regtype AND NOT attisdropped)) AS sealed
    FROM pg_class c JOIN pg_policy p ON p.polrelid = c.oid AND p.polname = 'own_tenant'
    WHERE c.relnamespace = 'public'::regnamespace AND EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = 'tenant_id')
    ORDER BY 1`);
}

/** Opens a value without knowing its table's code. It was sealed to one of its row's key values, so each is tried. */
export function openSealed(
  keyring: Keyring,
  table: TenantTable,
  column: string,
  row: Record<string, unknown>,
): { context: string[]; plain: Buffer } {
  for (const key of table.key.toReversed()) {
    const context = [String(row.tenant_id), table.name, column, String(row[key])];
    try {
      return { context, plain: decrypt(keyring, context, row[column] as Uint8Array) };
    } catch {
      // It is sealed to another of the key's columns.
    }
  }
  throw new Error(`A value in ${table.name}.${column} does not open with its tenant's key.`);
}
