import { existsSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { flushPath } from '../platform/flush-path.js';
import { generateKeyFile } from '../platform/keys/key-file.js';
import { nextKeyPath, operatorKeyPath, readKeyFile } from '../platform/keys/operator-key.js';
import type { Store } from '../platform/store.js';
import { installation } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';

/** Wraps the root key with a new operator key, and returns the file that holds it. */
export async function rotateOperatorKey(store: Store): Promise<string> {
  const [path, next] = [operatorKeyPath(store.settings), nextKeyPath(store.settings)];
  if (!existsSync(next)) generateKeyFile(next);
  const rootKey = store.keys.wrapRootKey(readKeyFile(next).key);
  await acrossTenants(store, 'keys', (db) => db.update(installation).set({ rootKey }));
  renameSync(next, path);
  flushPath(dirname(path));
  return path;
}
