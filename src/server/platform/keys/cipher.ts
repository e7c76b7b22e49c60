import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

export const KEY_BYTES = 32;

// Ciphertext is: format (1 byte), key version (2), nonce (12), encrypted bytes, tag (16).
const FORMAT = 1;
const HEADER_BYTES = 3;
const NONCE_END = HEADER_BYTES + 12;
const TAG_BYTES = 16;

/** A key's versions, oldest first. The last one encrypts; any of them decrypts. */
export type Keyring = readonly Uint8Array[];

function associatedData(header: Uint8Array, context: readonly string[]): Buffer {
  return Buffer.concat([header, Buffer.from(JSON.stringify(context))]);
}

/** AES-256-GCM. `context` names the place of the value, and decrypting anywhere else fails. */
export function encrypt(keyring: Keyring, context: readonly string[], plain: Uint8Array): Uint8Array {
  const key = keyring.at(-1);
  if (!key) throw new Error('There is no key to encrypt with.');
  const header = Buffer.from([FORMAT, 0, 0]);
  header.writeUInt16BE(keyring.length, 1);
  const nonce = randomBytes(NONCE_END - HEADER_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, nonce, { authTagLength: TAG_BYTES });
  cipher.setAAD(associatedData(header, context));
  return Buffer.concat([header, nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

export function decrypt(keyring: Keyring, context: readonly string[], sealed: Uint8Array): Buffer {
  const bytes = Buffer.from(sealed.buffer, sealed.byteOffset, sealed.byteLength);
  const isWhole = bytes.length >= NONCE_END + TAG_BYTES && bytes[0] === FORMAT;
  const key = isWhole ? keyring[bytes.readUInt16BE(1) - 1] : undefined;
  if (!key) throw new Error('The ciphertext has an unknown format or key version.');
  const nonce = bytes.subarray(HEADER_BYTES, NONCE_END);
  const decipher = createDecipheriv('aes-256-gcm', key, nonce, { authTagLength: TAG_BYTES });
  decipher.setAAD(associatedData(bytes.subarray(0, HEADER_BYTES), context));
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(NONCE_END, -TAG_BYTES)), decipher.final()]);
}
