import { z } from 'zod';
import { ApiError } from '../../platform/api-error.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { publicLink } from '../../platform/mail/public-link.js';
import { withAuditEntry } from '../auth/audit-write.js';
import { exchangeWith } from '../auth/exchange-with.js';
import { readSession } from '../auth/read-session.js';
import { refuseAs } from '../auth/refuse-as.js';
import { welcome } from '../auth/welcome.js';
import { PROVIDER_ID } from '../oidc/admit-person.js';
import { providerAuthOf } from '../oidc/provider-auth-of.js';

/** The sign-in page sends on whoever is signed in, and explains an `error`. */
const RETURN_PATH = '/login';

export const oidcRoutes = [
  defineRoute({
    method: 'POST',
    url: '/api/auth/oidc',
    summary: 'Begin a single sign-on; the reply says where to send the browser',
    access: 'open',
    query: z.object({ next: z.string().max(2000).optional() }),
    reply: z.object({ url: z.string() }),
    async handle({ platform, query: { next }, ...http }) {
      const { api } = providerAuthOf(platform);
      const callbackURL = next ? `${RETURN_PATH}?${new URLSearchParams({ next })}` : RETURN_PATH;
      const body = { provider: PROVIDER_ID, callbackURL, disableRedirect: true };
      const unreachable = new ApiError('unavailable', 'identityProviderUnreachable');
      const { url } = await exchangeWith(platform, http, { fresh: true })
        .call((options) => api.signInSocial({ ...options, body }))
        .catch(refuseAs(unreachable));
      if (!url) throw unreachable;
      return { url };
    },
  }),
  defineRoute({
    method: 'GET',
    url: `/api/auth/callback/${PROVIDER_ID}`,
    summary: 'Where the identity provider sends the browser back',
    access: 'open',
    rateLimit: { attempts: 300, seconds: 60 },
    reply: { contentType: 'text/plain', redirects: true },
    async handle({ platform, request, reply }) {
      const auth = providerAuthOf(platform);
      const callback = new Request(publicLink(platform.settings, request.url), {
        headers: { cookie: request.headers.cookie ?? '' },
      });
      const entry = { write: 'session.create', action: 'account.signed_in', details: { method: PROVIDER_ID } } as const;
      const { headers } = await withAuditEntry(entry, () => auth.handler(callback));
      const exchange = exchangeWith(platform, { request, reply }, { fresh: true });
      exchange.keepCookies(headers);
      const session = await readSession(platform, exchange);
      if (session && !session.awaitsCode) await welcome(platform, { request, reply }, session.account);
      const error = headers.get('location')?.match(/[?&]error=(\w{1,60})/)?.[1] ?? 'refused';
      if (!session) request.log.warn({ error }, 'A single sign-on failed');
      reply
        .code(302)
        .header('location', session ? (headers.get('location') ?? RETURN_PATH) : `${RETURN_PATH}?error=${error}`);
      return '';
    },
  }),
];
