import { expect, test } from 'vitest';
import { readServerSettings } from '../../platform/settings.js';
import { isFromAllowedDomain, needsAllowedDomains } from './allowed-domains.js';

const GOOGLE = 'https://accounts.google.com';
const person = { email: 'someone@example.com', email_verified: true };

test.each([
  [GOOGLE, undefined, { ...person, hd: 'example.com' }, false],
  [GOOGLE, 'example.org, Example.com', { ...person, hd: 'example.com' }, true],
  [GOOGLE, 'example.com', person, false],
  [GOOGLE, 'example.com', { ...person, hd: 'example.org' }, false],
  ['https://gitlab.com', 'example.com', person, true],
  ['https://gitlab.com', 'example.com', { email: person.email }, false],
  ['https://id.example.com', undefined, {}, true],
  ['https://id.example.com', 'example.com', { email: person.email }, true],
  ['https://id.example.com', 'example.com', { email: 'someone@not-example.com' }, false],
])('%s with the domains %s admits %j: %s', (OIDC_ISSUER, OIDC_ALLOWED_DOMAINS, claims, admitted) => {
  expect(isFromAllowedDomain(readServerSettings({ OIDC_ISSUER, OIDC_ALLOWED_DOMAINS }), claims)).toBe(admitted);
});

test("an issuer that is open to anyone needs domains, and an organisation's own does not", () => {
  const entra = (tenant: string) => `https://login.microsoftonline.com/${tenant}/v2.0`;
  const issuers = [`${GOOGLE}/`, entra('common'), entra('example.com')];
  expect(issuers.map((OIDC_ISSUER) => needsAllowedDomains({ OIDC_ISSUER }))).toEqual([true, true, false]);
});
