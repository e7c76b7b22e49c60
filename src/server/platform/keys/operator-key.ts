import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerSettings } from '../settings.js';
import { generateKeyFile, parseKey } from './key-file.js';

export interface OperatorKey {
  key: Buffer;
  /** Where it came from, for messages. */
  source: string;
}

const operatorKey = (text: string, source: string): OperatorKey => ({
  key: parseKey(text, `The operator key in ${source}`),
  source,
});

export const operatorKeyPath = (settings: ServerSettings): string =>
  settings.OPERATOR_KEY_FILE ?? join(settings.DATA_DIR, 'operator.key');

/** A rotation writes the new key here before the database changes, so that an interruption loses neither key. */
export const nextKeyPath = (settings: ServerSettings): string => `${operatorKeyPath(settings)}.next`;

export function readKeyFile(path: string): OperatorKey {
  return operatorKey(readFileSync(path, 'utf8'), path);
}

/** A key is generated for a new database only: for any other it would hide that the real one is missing. */
export function readOperatorKey(settings: ServerSettings, { isFirstStart }: { isFirstStart: boolean }): OperatorKey {
  if (settings.OPERATOR_KEY) return operatorKey(settings.OPERATOR_KEY, 'OPERATOR_KEY');
  const path = operatorKeyPath(settings);
  if (!existsSync(path)) {
    if (!isFirstStart) {
      throw new Error(
        `The database is encrypted and its operator key is missing. Restore ${path} or set OPERATOR_KEY.`,
      );
    }
    generateKeyFile(path);
  }
  return readKeyFile(path);
}
