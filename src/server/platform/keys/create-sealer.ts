import { type Column, getTableName } from 'drizzle-orm';
import type { Sealed } from '../db/columns.js';
import { decrypt, encrypt, type Keyring } from './cipher.js';

type SealedColumn<Value> = Column & { _: { data: Sealed<Value> } };

export interface Sealer {
  seal<Value>(column: SealedColumn<Value>, rowId: string, value: NoInfer<Value>): Sealed<Value>;
  unseal<Value>(column: Column, rowId: string, sealed: Sealed<Value>): Value;
}

// The first byte of the plaintext says how to read the rest.
const AS_JSON = 0;
const AS_BYTES = 1;

export function readPlain<Value>(plain: Buffer): Value {
  return plain[0] === AS_BYTES ? (plain.subarray(1) as Value) : JSON.parse(plain.toString('utf8', 1));
}

export function sealAt<Value>(keyring: Keyring, place: readonly string[], value: Value): Sealed<Value> {
  const plain =
    value instanceof Uint8Array
      ? [Buffer.of(AS_BYTES), value]
      : [Buffer.of(AS_JSON), Buffer.from(JSON.stringify(value))];
  return encrypt(keyring, place, Buffer.concat(plain)) as Sealed<Value>;
}

/** Binds each value to its tenant, table, column and row, so that ciphertext moved elsewhere does not open. */
export function createSealer(tenantId: string, keyring: Keyring): Sealer {
  const place = (column: Column, rowId: string) => [tenantId, getTableName(column.table), column.name, rowId];
  return {
    seal: (column, rowId, value) => sealAt(keyring, place(column, rowId), value),
    unseal(column, rowId, sealed) {
      return readPlain(decrypt(keyring, place(column, rowId), sealed));
    },
  };
}
