import { createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import type { Database } from '../db/database.js';
import type { Queries } from '../db/run-transaction.js';
import type { ServerSettings } from '../settings.js';
import { installation } from '../tables.js';
import { acrossTenants } from '../tenants/across-tenants.js';
import { decrypt, encrypt, KEY_BYTES, type Keyring } from './cipher.js';
import { nextKeyPath, type OperatorKey, operatorKeyPath, readKeyFile, readOperatorKey } from './operator-key.js';
import { readRetiredKeys } from './retired-keys.js';

/** The operator's key wraps a root key, from which these derive; so replacing the operator's key rewrites one row. */
export interface RootKeys {
  wrapTenantKeys(tenantId: string, keyring: Keyring): Uint8Array;
  unwrapTenantKeys(tenantId: string, wrapped: Uint8Array): Keyring;
  wrapRootKey(operatorKey: Uint8Array): Uint8Array;
  /** A lasting secret for one purpose, such as signing links; the same on every server. */
  derive(purpose: string): Buffer;
  /** A keyed hash in hex: equal values can be matched, but not guessed without the key. */
  digest(purpose: string, value: string): string;
}

const ROOT_CONTEXT = ['installation', 'root_key'];

function keysFrom(rootKey: Buffer): RootKeys {
  const derive = (purpose: string) => Buffer.from(hkdfSync('sha256', rootKey, '', purpose, KEY_BYTES));
  const wrapping = [derive('tenant-keys')];
  const digestKeys = new Map<string, Buffer>();
  function digestKey(purpose: string): Buffer {
    const key = digestKeys.get(purpose) ?? derive(`digest:${purpose}`);
    digestKeys.set(purpose, key);
    return key;
  }
  return {
    derive,
    wrapRootKey: (operatorKey) => encrypt([operatorKey], ROOT_CONTEXT, rootKey),
    digest: (purpose, value) => createHmac('sha256', digestKey(purpose)).update(value).digest('hex'),
    wrapTenantKeys: (tenantId, keyring) => encrypt(wrapping, [tenantId], Buffer.concat(keyring)),
    unwrapTenantKeys(tenantId, wrapped) {
      const joined = decrypt(wrapping, [tenantId], wrapped);
      const keyAt = (index: number) => joined.subarray(index * KEY_BYTES, (index + 1) * KEY_BYTES);
      return Array.from({ length: joined.length / KEY_BYTES }, (_, index) => keyAt(index));
    },
  };
}

export function findOpeningKey(wrapped: Uint8Array, candidates: readonly OperatorKey[]): OperatorKey | undefined {
  return candidates.find(({ key }) => {
    try {
      return decrypt([key], ROOT_CONTEXT, wrapped).length > 0;
    } catch {
      return false;
    }
  });
}

/** An interrupted rotation may leave the database under the next key, and a restored backup under a retired one. */
export function unwrapRootKey(
  wrapped: Uint8Array,
  present: OperatorKey,
  settings: ServerSettings,
): { rootKey: Buffer; wasRetired: boolean } {
  const next = existsSync(nextKeyPath(settings)) ? [readKeyFile(nextKeyPath(settings))] : [];
  const inUse = findOpeningKey(wrapped, [present, ...next]);
  const opening = inUse ?? findOpeningKey(wrapped, readRetiredKeys(operatorKeyPath(settings)));
  if (opening) return { rootKey: decrypt([opening.key], ROOT_CONTEXT, wrapped), wasRetired: !inUse };
  throw new Error(`The operator key in ${present.source} is not the one that this database was encrypted with.`);
}

/** Inside a transaction that sees the shared tables. It makes the root key if there is none. */
export async function readRootKeys(db: Queries, settings: ServerSettings): Promise<RootKeys> {
  const operatorKey = readOperatorKey(settings, { isFirstStart: (await db.$count(installation)) === 0 });
  const rootKey = encrypt([operatorKey.key], ROOT_CONTEXT, randomBytes(KEY_BYTES));
  // Only the columns of the first migration, since a later migration may call this.
  await db.execute(sql`INSERT INTO ${installation} (id, root_key) VALUES (1, ${rootKey}) ON CONFLICT DO NOTHING`);
  const [stored] = await db.select({ rootKey: installation.rootKey }).from(installation);
  const opened = unwrapRootKey(stored?.rootKey ?? rootKey, operatorKey, settings);
  const keys = keysFrom(opened.rootKey);
  if (opened.wasRetired) await db.update(installation).set({ rootKey: keys.wrapRootKey(operatorKey.key) });
  return keys;
}

export function openRootKeys(database: Database, settings: ServerSettings): Promise<RootKeys> {
  return acrossTenants({ database }, 'keys', (db) => readRootKeys(db, settings));
}
