import { doneSchema, loginSchema, signedInSchema, signInOptionsSchema } from '../../../contract/accounts/accounts.js';
import { meSchema, viewerSchema } from '../../../contract/accounts/me.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { SESSION_COOKIE } from '../auth/auth-of.js';
import { exchangeWith } from '../auth/exchange-with.js';
import { readSession } from '../auth/read-session.js';
import { signIn } from '../auth/sign-in.js';
import { signOut } from '../auth/sign-out.js';
import { welcome } from '../auth/welcome.js';
import { ownAccount } from '../own-account.js';
import { handedLinkOf } from '../passwords/handed-link.js';
import { hashQueue } from '../passwords/hash-password.js';
import { presentUser } from '../present-user.js';
import { DONE } from './route-parts.js';

export const sessionRoutes = [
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
    handle: async ({ platform, body, ...http }) => welcome(platform, http, await signIn(platform, http, body)),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/logout',
    summary: 'End the session',
    access: 'open',
    reply: doneSchema,
    async handle({ platform, ...http }) {
      await signOut(platform, exchangeWith(platform, http));
      return DONE;
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/auth/me',
    summary: 'Who is signed in',
    access: 'account.identify',
    reply: meSchema,
    async handle({ platform, scope, ...http }) {
      const session = await readSession(platform, exchangeWith(platform, http));
      const account = { ...(await ownAccount(platform, scope)), roles: [...scope.roles] };
      const user = {
        ...presentUser(platform, account, session?.awaitsCode),
        handedLink: await handedLinkOf(platform, account),
      };
      return { ...user, user };
    },
  }),
];
