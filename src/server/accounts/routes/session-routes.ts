import { doneSchema, loginSchema, signedInSchema, signInOptionsSchema } from '../../../contract/accounts.js';
import { meSchema, viewerSchema } from '../../../contract/me.js';
import { SIGNED_IN } from '../../platform/access/access-rule.js';
import { defineRoute, type Route } from '../../platform/http/define-route.js';
import { auditAccount } from '../audit-account.js';
import { SESSION_COOKIE } from '../auth/auth-of.js';
import { exchangeWith } from '../auth/exchange-with.js';
import { readSession } from '../auth/read-session.js';
import { signIn } from '../auth/sign-in.js';
import { ownAccount } from '../own-account.js';
import { hashQueue } from '../passwords/hash-password.js';
import { presentUser } from '../present-user.js';
import { DONE } from './route-parts.js';

export const sessionRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    url: '/api/auth/options',
    summary: 'How people can sign in and get help on this server',
    access: 'open',
    reply: signInOptionsSchema,
    handle: async ({ platform: { settings }, request }) => ({
      hasSession: Boolean(request.cookies[SESSION_COOKIE]),
      mail: Boolean(settings.SMTP_URL),
      identityProvider: settings.OIDC_ISSUER ? settings.OIDC_NAME : null,
      contactUrl: settings.CONTACT_URL ?? null,
    }),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/auth/viewer',
    summary: 'Whose session this is, if any, without keeping it alive',
    access: 'open',
    reply: viewerSchema,
    async handle({ platform, ...http }) {
      const session = await readSession(platform, exchangeWith(platform, http), { disableRefresh: true });
      return session?.account ?? { id: null, roles: [] };
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/login',
    summary: 'Sign in',
    access: 'open',
    body: loginSchema,
    queue: hashQueue,
    reply: signedInSchema,
    handle: ({ platform, body, ...http }) => signIn(platform, http, body),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/logout',
    summary: 'End the session',
    access: 'open',
    reply: doneSchema,
    async handle({ platform, ...http }) {
      const exchange = exchangeWith(platform, http);
      const session = await readSession(platform, exchange);
      await exchange.call((options) => exchange.api.signOut(options));
      if (session) await auditAccount(platform, session.account, 'account.signed_out');
      return DONE;
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/auth/me',
    summary: 'Who is signed in',
    access: SIGNED_IN,
    reply: meSchema,
    async handle({ platform, scope, ...http }) {
      const session = await readSession(platform, exchangeWith(platform, http));
      const account = { ...(await ownAccount(platform, scope)), roles: [...scope.roles] };
      const user = presentUser(platform, account, session?.awaitsCode);
      return { ...user, user };
    },
  }),
];
