import { randomBytes } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import { batchSize } from '../platform/db/batch-size.js';
import { encrypt, KEY_BYTES, type Keyring } from '../platform/keys/cipher.js';
import { listTenantTables, openSealed, quoted, type TenantTable } from '../platform/keys/sealed-columns.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';

const BATCH = 100;
/** A destroyed version keeps its place, since ciphertext names its key by position. */
const DESTROYED = new Uint8Array(KEY_BYTES);
const isLive = (key: Uint8Array): boolean => key.some(Boolean);

/** Re-encrypts a batch of the values that are under an older key, and says how many. */
async function resealBatch(
  { connection }: TenantWriter,
  keyring: Keyring,
  table: TenantTable,
  column: string,
  size: number,
): Promise<number> {
  const [from, value, key] = [quoted(table.name), quoted(column), table.key.map(quoted)];
  // A slice spares the database from loading each whole value to learn its key's version.
  const opening = `substring(${value} FOR 3)`;
  const rows = await connection.query(
    `SELECT ${[...key.map((name) => `${name}::text`), value].join(', ')} FROM ${from}
     WHERE get_byte(${opening}, 1) * 256 + get_byte(${opening}, 2) <> ${keyring.length} LIMIT ${size}`,
  );
  for (const row of rows) {
    const { context, plain } = openSealed(keyring, table, column, row);
    const isRow = key.map((name, at) => `${name} = $${at + 2}`).join(' AND ');
    await connection.query(`UPDATE ${from} SET ${value} = $1 WHERE ${isRow}`, [
      encrypt(keyring, context, plain),
      ...table.key.map((name) => row[name]),
    ]);
  }
  return rows.length;
}

/** Adds a key, moves every value to it, and destroys the old one. Each step commits, so it can stop anywhere. */
export async function rotateTenantKey(store: Store, scope: Scope, signal?: AbortSignal): Promise<number> {
  const step = <Result>(work: (tx: TenantWriter, keyring: Keyring) => Promise<Result>): Promise<Result> => {
    signal?.throwIfAborted();
    return changeTenant(store, scope, (tx) => work(tx, store.keys.unwrapTenantKeys(scope.tenantId, tx.tenant.keys)));
  };
  const wrap = (keyring: Keyring): Uint8Array => store.keys.wrapTenantKeys(scope.tenantId, keyring);

  const tables = await step(async (tx, keyring) => {
    // Two live keys mean that an earlier run stopped partway.
    if (keyring.filter(isLive).length === 1) {
      await tx.db.update(tenants).set({ keys: wrap([...keyring, randomBytes(KEY_BYTES)]) });
      tx.audit('key.added', null, { version: keyring.length + 1 });
    }
    return listTenantTables(tx.connection);
  });

  let resealed = 0;
  for (const table of tables) {
    const size = await step((tx) => batchSize(tx.connection, table.name, BATCH));
    for (const column of table.sealed) {
      for (let count = size; count === size; resealed += count) {
        count = await step((tx, keyring) => resealBatch(tx, keyring, table, column, size));
      }
    }
  }

  await step(async (tx, keyring) => {
    const onlyNewest = keyring.map((key, at) => (at === keyring.length - 1 ? key : DESTROYED));
    await tx.db.update(tenants).set({ keys: wrap(onlyNewest), keyRotatedAt: sql`now()` });
    tx.audit('key.rotated', null, { version: keyring.length, resealed });
  });
  return resealed;
}
