import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeKeyFile } from './key-file.js';
import { type OperatorKey, readKeyFile } from './operator-key.js';

/** Beside the operator key's own file. Each key in it opens the backups of its time. */
export const retiredKeysFolder = (keyPath: string): string => join(dirname(keyPath), 'retired-keys');

export function retireKey(keyPath: string, key: Uint8Array): void {
  const fingerprint = createHash('sha256').update(key).digest('hex').slice(0, 16);
  writeKeyFile(join(retiredKeysFolder(keyPath), `operator-${fingerprint}.key`), key);
}

export function readRetiredKeys(keyPath: string): OperatorKey[] {
  const folder = retiredKeysFolder(keyPath);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.key')) : [];
  return names.map((name) => readKeyFile(join(folder, name)));
}
