import { randomInt } from 'node:crypto';

/** Without the characters that are mistaken for each other on paper. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

const times = (length: number, make: () => string): string[] => Array.from({ length }, make);

/** Ten codes of 118 bits: OWASP ASVS asks for a slow hash below 112, and better-auth encrypts them instead. */
export function makeRecoveryCodes(): string[] {
  const group = () => times(6, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  return times(10, () => times(4, group).join('-'));
}
