import { z } from 'zod';

export type Claims = Record<string, unknown>;

const TIMEOUT_MS = 10_000;
const claimsSchema = z.looseObject({ sub: z.string() });
const discoverySchema = z.object({ userinfo_endpoint: z.string().optional() });

export const discoveryUrlOf = (issuer: string): string =>
  `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;

/** Nothing where the provider does not offer it, as AD FS does not. A fault fails the sign-on, and costs nobody a role. */
async function readUserInfo(issuer: string, accessToken = ''): Promise<Claims | undefined> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const { userinfo_endpoint: url } = discoverySchema.parse(
    await (await fetch(discoveryUrlOf(issuer), { signal })).json(),
  );
  if (!url) return undefined;
  const response = await fetch(url, { signal, headers: { authorization: `Bearer ${accessToken}` } });
  if (response.status === 401 || response.status === 403) return undefined;
  if (!response.ok) throw new Error(`The userinfo endpoint answered ${response.status}.`);
  return claimsSchema.parse(await response.json());
}

/** The claims of an ID token that better-auth has verified, with those that the provider leaves to userinfo. */
export async function readClaims(
  issuer: string,
  { idToken = '', accessToken }: { idToken?: string; accessToken?: string },
): Promise<Claims & { sub: string }> {
  const token = claimsSchema.parse(JSON.parse(Buffer.from(idToken.split('.')[1] ?? '', 'base64url').toString()));
  const info = await readUserInfo(issuer, accessToken);
  if (info && info.sub !== token.sub) throw new Error('The userinfo endpoint described someone else.');
  const isUnverified = String(info?.email_verified) === 'false';
  return { ...info, ...token, ...(isUnverified && { email_verified: false }) };
}
