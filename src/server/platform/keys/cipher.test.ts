import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { decrypt, encrypt } from './cipher.js';

const [older, newer] = [randomBytes(32), randomBytes(32)];
const plain = Buffer.from('text');

test('ciphertext opens in its own place only, also after the key has a newer version', () => {
  const sealed = encrypt([older], ['a', 'bc'], plain);
  expect(decrypt([older, newer], ['a', 'bc'], sealed)).toEqual(plain);
  expect(() => decrypt([older], ['ab', 'c'], sealed)).toThrow();
  expect(() => decrypt([older], [], encrypt([older, newer], [], plain))).toThrow('key version');
});

test('changing or cutting off any byte is noticed', () => {
  const sealed = encrypt([older], [], plain);
  for (const index of sealed.keys()) {
    expect(() => decrypt([older], [], Uint8Array.from(sealed).with(index, sealed[index] ^ 1))).toThrow();
    expect(() => decrypt([older], [], sealed.subarray(0, index))).toThrow();
  }
});
