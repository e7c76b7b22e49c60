import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { flushPath } from '../flush-path.js';
import { KEY_BYTES } from './cipher.js';

/** `what` opens the message, such as "The operator key in OPERATOR_KEY". */
export function parseKey(text: string, what: string): Buffer {
  const key = Buffer.from(text.trim(), /^[0-9a-f]{64}$/i.test(text.trim()) ? 'hex' : 'base64');
  if (key.length === KEY_BYTES) return key;
  throw new Error(`${what} must be 32 bytes, in base64 or hex (openssl rand -base64 32).`);
}

/** Linking never overwrites, so of two servers that start together, both end up with one key. */
export function writeKeyFile(path: string, key: Uint8Array): void {
  const partial = `${path}.${randomUUID()}`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(partial, `${Buffer.from(key).toString('base64')}\n`, { mode: 0o600 });
  try {
    flushPath(partial);
    linkSync(partial, path);
    flushPath(dirname(path));
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(partial);
  }
}

export const generateKeyFile = (path: string): void => writeKeyFile(path, randomBytes(KEY_BYTES));
