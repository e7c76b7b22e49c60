import { createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Database } from '../db/database.js';
import type { ServerSettings } from '../settings.js';
import { installation } from '../tables.js';
import { acrossTenants } from '../tenants/across-tenants.js';
import { decrypt, encrypt, KEY_BYTES, type Keyring } from './cipher.js';
import { nextKeyPath, type OperatorKey, readKeyFile, readOperatorKey } from './operator-key.js';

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
  return {
    derive,
    wrapRootKey: (operatorKey) => encrypt([operatorKey], ROOT_CONTEXT, rootKey),
    digest: (purpose, value) =>
      createHmac('sha256', derive(`digest:${purpose}`))
        .update(value)
        .digest('hex'),
    wrapTenantKeys: (tenantId, keyring) => encrypt(wrapping, [tenantId], Buffer.concat(keyring)),
    unwrapTenantKeys(tenantId, wrapped) {
      const joined = decrypt(wrapping, [tenantId], wrapped);
      const keyAt = (index: number) => joined.subarray(index * KEY_BYTES, (index + 1) * KEY_BYTES);
      return Array.from({ length: joined.length / KEY_BYTES }, (_, index) => keyAt(index));
    },
  };
}

export function unwrapRootKey(wrapped: Uint8Array, { key, source }: OperatorKey, settings: ServerSettings): Buffer {
  const interrupted = existsSync(nextKeyPath(settings)) ? [readKeyFile(nextKeyPath(settings)).key] : [];
  for (const candidate of [key, ...interrupted]) {
    try {
      return decrypt([candidate], ROOT_CONTEXT, wrapped);
    } catch {
      // An interrupted rotation leaves the database under either key.
    }
  }
  throw new Error(`The operator key in ${source} is not the one that this database was encrypted with.`);
}

export function openRootKeys(database: Database, settings: ServerSettings): Promise<RootKeys> {
  return acrossTenants({ database }, 'keys', async (db) => {
    const operatorKey = readOperatorKey(settings, { isFirstStart: (await db.$count(installation)) === 0 });
    const rootKey = encrypt([operatorKey.key], ROOT_CONTEXT, randomBytes(KEY_BYTES));
    await db.insert(installation).values({ id: 1, rootKey }).onConflictDoNothing();
    const [stored] = await db.select().from(installation);
    return keysFrom(unwrapRootKey(stored?.rootKey ?? rootKey, operatorKey, settings));
  });
}
