import { expect, test } from 'vitest';
import { redactForStorage } from './redact-for-storage.js';

test.each([
  'See Password POL-017',
  'See my note on Password POL-017.',
  'Password: ISMS-POL-4.2b applies.',
  'Siehe Passwort RL-2024-03.',
  'Voir mot de passe PSSI-12, page 4.',
  '见密码POL-017',
  'Reset of the password INC0012345 was approved.',
  'Rotated the API key SEC-2024-00123-v2.',
  'See password pol-017 and password #48213.',
  'Attached: Password Standard_v3.docx',
  'Changed the password 2026-03-01, and the other password 01.04.2026.',
  'Password v2.1.3 was signed; Password Q3-2026 is next.',
  'See Password Policy2026 and secret rotation-2026-Q1.',
  'Password: "Access Control Standard", section 4.',
  'We moved the password to LastPass, and the root password to 1Password.',
  'The password is Argon2id-hashed.',
  'Send a forgotten password to helpdesk@example.com.',
  'Password: wiki.example.com/it/rules-2026',
  'The PIN 2026 review is done.',
  'Card reader export 202601150001 shows it.',
  'Invoice 4500012345671 and ticket INC-4111111111111111 cover it.',
])('keeps the reference in: %s', (text) => expect(redactForStorage(text)).toBe(text));

test.each([
  ['password Hunter22x', 'Hunter22x'],
  ['The password is Summer-2026', 'Summer-2026'],
  ['password: Policy2026!x', 'Policy2026!x'],
  ['password: xKcdPqLm', 'xKcdPqLm'],
  ['my password is ADMIN-123', 'ADMIN-123'],
  ['DB_PASSWORD=POL-017', 'POL-017'],
  ['passphrase: "correct horse battery"', 'correct horse'],
  ['licence key AB3D-9F2K-77QX-L0PM', 'AB3D-9F2K'],
  ['See POL-017, token sk-a1B2c3D4e5F6g7H8i9J0', 'sk-a1B2'],
  ['PIN: 2024', '2024'],
  ['PIN 4821', '4821'],
  ['Paid with 4111111111111111', '411111111111'],
  ['Invoice 5555 5555 5555 4444', '5555 5555'],
])('drops the secret in: %s', (text, secret) => expect(redactForStorage(text)).not.toContain(secret));
