import type { Identify } from '../platform/access/identity.js';
import { ApiError } from '../platform/api-error.js';
import { identifyApiKey } from './api-keys/identify-api-key.js';
import { SESSION_COOKIE } from './auth/auth-of.js';
import { exchangeWith } from './auth/exchange-with.js';
import { readSession } from './auth/read-session.js';
import { presentUser } from './present-user.js';
import { rememberLanguage } from './remember-language.js';

const BEFORE_TWO_FACTOR = new Set([
  'GET /api/auth/me',
  'GET /api/auth/account',
  'POST /api/auth/two-factor/enable',
  'POST /api/auth/two-factor/verify',
]);

/** Recognises an API key or a session. A session that has ended counts as none. */
export const identify: Identify = async (store, request, reply) => {
  const byKey = await identifyApiKey(store, request.headers.authorization);
  if (byKey || !request.cookies[SESSION_COOKIE]) return byKey;
  const session = await readSession(store, exchangeWith(store, { request, reply }));
  if (!session) return undefined;
  await rememberLanguage(store, request.headers['accept-language'], session.account);

  const { id, organizationId, plan, roles, twoFactorRequired } = presentUser(
    store,
    session.account,
    session.awaitsCode,
  );
  if (twoFactorRequired && !BEFORE_TWO_FACTOR.has(`${request.method} ${request.routeOptions.url}`)) {
    throw new ApiError('two_factor_required', 'twoFactorRequired');
  }
  // An auditor only reads, whatever other role single sign-on may have added.
  const held = roles.includes('auditor') ? (['auditor'] as const) : roles;
  return {
    tenantId: organizationId,
    actor: { kind: 'user', id },
    plan,
    roles: held,
    linkHeldBy: session.account.linkHeldBy,
  };
};
