import type { ServerSettings } from '../../platform/settings.js';

type Settings = Pick<ServerSettings, 'OIDC_ISSUER' | 'OIDC_ALLOWED_DOMAINS'>;

const GOOGLE = /^https:\/\/accounts\.google\.com(\/|$)/i;

/** Issuers at which anyone in the world can have an account. */
const PUBLIC_ISSUERS = [
  GOOGLE,
  /^https:\/\/login\.microsoftonline\.com\/(common|organizations|consumers|9188040d-6c67-4c5b-b112-36a304b66dad)(\/|$)/i,
  /^https:\/\/(www\.)?(appleid\.apple|gitlab|slack|linkedin|facebook|login\.salesforce|api\.login\.yahoo)\.com(\/|$)/i,
];

const isPublic = ({ OIDC_ISSUER = '' }: Settings): boolean => PUBLIC_ISSUERS.some((issuer) => issuer.test(OIDC_ISSUER));

export const needsAllowedDomains = (settings: Settings): boolean =>
  isPublic(settings) && !settings.OIDC_ALLOWED_DOMAINS;

export function isFromAllowedDomain(settings: Settings, claims: Record<string, unknown>): boolean {
  const { OIDC_ISSUER = '', OIDC_ALLOWED_DOMAINS: allowed } = settings;
  if (!allowed) return !isPublic(settings);
  // A private Google account can have any address, a former employee's too. Only `hd` says who manages it.
  if (GOOGLE.test(OIDC_ISSUER)) return allowed.includes(String(claims.hd).toLowerCase());
  const verified = String(claims.email_verified);
  if (isPublic(settings) ? verified !== 'true' : verified === 'false') return false;
  return allowed.some((domain) => String(claims.email).toLowerCase().endsWith(`@${domain}`));
}
