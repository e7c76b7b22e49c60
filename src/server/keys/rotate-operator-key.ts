import { existsSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { flushPath } from '../platform/flush-path.js';
import { generateKeyFile } from '../platform/keys/key-file.js';
import { nextKeyPath, operatorKeyPath, readKeyFile, readOperatorKey } from '../platform/keys/operator-key.js';
import { retireKey } from '../platform/keys/retired-keys.js';
import type { Store } from '../platform/store.js';
import { installation } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';

/** Wraps the root key with a new operator key, and returns the file that holds it. The old one is kept, for old backups. */
export async function rotateOperatorKey(store: Store): Promise<string> {
  const [path, next] = [operatorKeyPath(store.settings), nextKeyPath(store.settings)];
  // Both, where OPERATOR_KEY has not been set to the file of an earlier rotation.
  retireKey(path, readOperatorKey(store.settings, { isFirstStart: false }).key);
  if (existsSync(path)) retireKey(path, readKeyFile(path).key);
  if (!existsSync(next)) generateKeyFile(next);
  const rootKey = store.keys.wrapRootKey(readKeyFile(next).key);
  await acrossTenants(store, 'keys', (db) => db.update(installation).set({ rootKey }));
  renameSync(next, path);
  flushPath(dirname(path));
  return path;
}
