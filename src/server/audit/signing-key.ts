import type { KeyObject } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateKeyFile, parseKey } from '../platform/keys/key-file.js';
import type { ServerSettings } from '../platform/settings.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { signingKeyFrom } from './checkpoint-signature.js';
import { auditCheckpoints } from './tables.js';

export const signingKeyPath = ({ DATA_DIR }: ServerSettings): string => join(DATA_DIR, 'audit-signing.key');

/** A node that is handed its operator key may have a data folder that is its own, or that does not last. */
export function maySplitSigningKey(settings: ServerSettings): boolean {
  const { DATABASE_URL, OPERATOR_KEY, OPERATOR_KEY_FILE, AUDIT_SIGNING_KEY } = settings;
  const isHandedKey = Boolean(DATABASE_URL && (OPERATOR_KEY ?? OPERATOR_KEY_FILE));
  return isHandedKey && !AUDIT_SIGNING_KEY && !existsSync(signingKeyPath(settings));
}

export const MAY_SPLIT_SIGNING_KEY =
  'Set AUDIT_SIGNING_KEY to the same key on every server and worker, or this one may sign with a key that the others lack.';

export function findSigningKey(settings: ServerSettings): KeyObject | undefined {
  const { AUDIT_SIGNING_KEY } = settings;
  if (AUDIT_SIGNING_KEY) return signingKeyFrom(parseKey(AUDIT_SIGNING_KEY, 'The key in AUDIT_SIGNING_KEY'));
  const path = signingKeyPath(settings);
  return existsSync(path) ? signingKeyFrom(parseKey(readFileSync(path, 'utf8'), `The key in ${path}`)) : undefined;
}

/** The key that signs checkpoints. It is made when first needed, and never once the database holds a signature. */
export async function readSigningKey(store: Store): Promise<KeyObject> {
  const key = findSigningKey(store.settings);
  if (key) return key;
  const path = signingKeyPath(store.settings);
  const signed = await acrossTenants(store, 'verify-audit', (db) => db.select().from(auditCheckpoints).limit(1));
  if (signed.length > 0)
    throw new Error(`The audit log's signing key is missing. Restore ${path} or set AUDIT_SIGNING_KEY.`);
  generateKeyFile(path);
  return readSigningKey(store);
}
