import { betterAuth } from 'better-auth/minimal';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { ApiError, notFound } from '../../platform/api-error.js';
import type { Database } from '../../platform/db/database.js';
import type { Store } from '../../platform/store.js';
import { authOptions } from '../auth/auth-of.js';
import { admitPerson, PROVIDER_ID, subjectOf } from './admit-person.js';
import { isFromAllowedDomain, needsAllowedDomains } from './allowed-domains.js';
import { discoveryUrlOf, readClaims } from './read-claims.js';

async function readPerson(store: Store, issuer: string, tokens: Parameters<typeof readClaims>[1]) {
  const claims = await readClaims(issuer, tokens).catch((err: unknown) =>
    store.log.warn({ err }, "The identity provider's claims could not be read"),
  );
  if (!claims) return null;
  if (isFromAllowedDomain(store.settings, claims)) return { ...claims, id: claims.sub, emailVerified: false };
  store.log.warn('A single sign-on was refused: the person is outside OIDC_ALLOWED_DOMAINS');
  return null;
}

function createProviderAuth(store: Store, issuer: string) {
  const { OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret, OIDC_SCOPES } = store.settings;
  const provider = genericOAuth({
    config: [
      {
        providerId: PROVIDER_ID,
        discoveryUrl: discoveryUrlOf(issuer),
        clientId,
        clientSecret,
        authentication: clientSecret ? 'basic' : undefined,
        scopes: OIDC_SCOPES.split(/[\s,]+/),
        pkce: true,
        requireIdTokenVerification: true,
        disableSignUp: true,
        getUserInfo: (tokens) => readPerson(store, issuer, tokens),
        accountSubject: ({ profile }) => subjectOf(store, profile),
        mapProfileToUser: (profile) => admitPerson(store, profile).then(() => ({})),
      },
    ],
  });
  return betterAuth({ ...authOptions(store), onAPIError: { errorURL: '/login' }, plugins: [provider] });
}

type ProviderAuth = ReturnType<typeof createProviderAuth>;

const instances = new WeakMap<Database, ProviderAuth>();

/** Apart from `authOf`, because it waits for the provider's discovery document, and passwords must work without that. */
export function providerAuthOf(store: Store): ProviderAuth {
  const { OIDC_ISSUER, PUBLIC_URL } = store.settings;
  if (!OIDC_ISSUER) throw notFound('identityProvider');
  if (!PUBLIC_URL) throw new ApiError('unavailable', 'ssoNeedsPublicUrl');
  if (needsAllowedDomains(store.settings)) {
    throw new ApiError('unavailable', 'ssoNeedsDomains');
  }
  const auth = instances.get(store.database) ?? createProviderAuth(store, OIDC_ISSUER);
  instances.set(store.database, auth);
  return auth;
}
