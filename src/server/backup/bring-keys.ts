import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { signingKeyPath } from '../audit/signing-key.js';
import { parseKey, writeKeyFile } from '../platform/keys/key-file.js';
import { findOpeningKey } from '../platform/keys/open-root-keys.js';
import { type OperatorKey, operatorKeyPath, readKeyFile, readOperatorKey } from '../platform/keys/operator-key.js';
import { readRetiredKeys, retireKey } from '../platform/keys/retired-keys.js';
import type { ServerSettings } from '../platform/settings.js';

const keysAt = (path: string): OperatorKey[] => [
  ...(existsSync(path) ? [readKeyFile(path)] : []),
  ...readRetiredKeys(path),
];

/**
 * Looks for the operator key that opens a backup: among the installation's own, in the folder named, and in the data
 * folder that the backup lies in. Copies over what the installation lacks, and returns where the key was.
 */
export function bringKeys(
  settings: ServerSettings,
  rootKey: Uint8Array,
  backupPath: string,
  named?: string,
): string | undefined {
  const ownPath = operatorKeyPath(settings);
  const hasOwn = Boolean(settings.OPERATOR_KEY) || existsSync(ownPath);
  const own = hasOwn ? [readOperatorKey(settings, { isFirstStart: false }), ...keysAt(ownPath)] : [];
  const folders = named ? [named] : [dirname(resolve(backupPath)), resolve(backupPath, '../..')];

  for (const folder of folders) {
    const theirPath = join(folder, 'operator.key');
    const theirs = keysAt(theirPath);
    const opening = findOpeningKey(rootKey, theirs);
    if (!opening) continue;
    // The first start moves the database from a retired key to the present one.
    const [present = opening, ...retired] = theirs;
    if (!hasOwn) writeKeyFile(ownPath, present.key);
    for (const { key } of hasOwn ? theirs : retired) if (!own[0]?.key.equals(key)) retireKey(ownPath, key);
    const signing = join(folder, basename(signingKeyPath(settings)));
    if (existsSync(signing) && !settings.AUDIT_SIGNING_KEY) {
      writeKeyFile(signingKeyPath(settings), parseKey(readFileSync(signing, 'utf8'), `The key in ${signing}`));
    }
    return opening.source;
  }
  const found = findOpeningKey(rootKey, own);
  if (!found && named) throw new Error(`No key in ${named} opens this backup; nothing was restored.`);
  return found?.source;
}
