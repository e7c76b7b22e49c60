import { createHash, randomBytes } from 'node:crypto';
import type { Connection } from '../db/database.js';
import { decrypt, KEY_BYTES } from '../keys/cipher.js';
import { readPlain, sealAt } from '../keys/create-sealer.js';
import type { RootKeys } from '../keys/open-root-keys.js';
import { CHUNK_BYTES, cutIntoChunks, sealChunk } from './chunks.js';

interface Row {
  tenant: string;
  id: string;
  keys: Uint8Array;
  head: Uint8Array;
  length: number;
}

/** In slices, because the embedded database never gives back the memory that one large value took. */
async function readSealedFile(connection: Connection, table: string, { tenant, id, length }: Row): Promise<Buffer> {
  const sealed = Buffer.alloc(length);
  for (let at = 0; at < length; at += CHUNK_BYTES) {
    const [row] = await connection.query<{ slice: Uint8Array }>(
      `SELECT substring(file FROM $3::integer FOR ${CHUNK_BYTES}) AS slice FROM ${table} WHERE tenant_id = $1 AND id = $2`,
      [tenant, id, at + 1],
    );
    sealed.set(row?.slice ?? [], at);
  }
  return sealed;
}

async function moveFile(connection: Connection, rootKeys: RootKeys, table: string, row: Row): Promise<void> {
  const { tenant, id } = row;
  const keyring = rootKeys.unwrapTenantKeys(tenant, row.keys);
  const open = <Value>(column: string, sealed: Uint8Array) =>
    readPlain<Value>(decrypt(keyring, [tenant, table, column, id], sealed));
  const { fileName } = open<{ fileName: string }>('head', row.head);
  const plain = open<Uint8Array>('file', await readSealedFile(connection, table, row));

  const key = { id, secret: randomBytes(KEY_BYTES) };
  let chunks = 0;
  for await (const chunk of cutIntoChunks([plain])) {
    const values = [id, chunks, sealChunk(key, chunks, chunk)];
    await connection.query('INSERT INTO file_chunks (file_id, position, body) VALUES ($1, $2, $3)', values);
    chunks += 1;
  }
  const head = { fileName, bytes: plain.length, sha256: createHash('sha256').update(plain).digest('hex') };
  await connection.query('INSERT INTO files (tenant_id, id, head, secret, chunks) VALUES ($1, $2, $3, $4, $5)', [
    tenant,
    id,
    sealAt(keyring, [tenant, 'files', 'head', id], head),
    sealAt(keyring, [tenant, 'files', 'secret', id], key.secret),
    chunks,
  ]);
  await connection.query(`UPDATE ${table} SET file_id = id, file = NULL WHERE tenant_id = $1 AND id = $2`, [
    tenant,
    id,
  ]);
}

/** Release 0.1.0 kept each file in its owner's row. This is part of a migration, so its SQL names the tables of that time. */
export async function moveRowFiles(connection: Connection, openKeys: () => Promise<RootKeys>): Promise<void> {
  let rootKeys: RootKeys | undefined;
  for (const table of ['library_versions', 'operating_records']) {
    const rows = await connection.query<Row>(
      `SELECT tenant_id AS tenant, f.id, keys, head, octet_length(file) AS length
       FROM ${table} f JOIN tenants ON tenants.id = tenant_id`,
    );
    for (const row of rows) {
      rootKeys ??= await openKeys();
      await moveFile(connection, rootKeys, table, row).catch((cause: Error) => {
        throw new Error(`The file of ${table} ${row.id} could not be moved: ${cause.message}`, { cause });
      });
    }
  }
}
