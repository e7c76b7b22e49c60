import { z } from 'zod';
import { doneSchema, emailSchema, passwordChangeSchema, resetSchema } from '../../../contract/accounts/accounts.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { exchangeWith } from '../auth/exchange-with.js';
import { requireSession } from '../auth/read-session.js';
import { changePassword } from '../passwords/change-password.js';
import { mailResetLink, resetPassword } from '../passwords/reset-password.js';
import { callerOf, DONE } from './route-parts.js';

export const passwordRoutes = [
  defineRoute({
    method: 'POST',
    url: '/api/auth/forgot-password',
    summary: 'Mail a reset link, if mail is configured and the address has an account',
    access: 'open',
    rateLimit: { attempts: 30, seconds: 3600 },
    body: z.object({ email: emailSchema }),
    reply: doneSchema,
    async handle({ platform, body, request }) {
      if (!platform.settings.SMTP_URL) return DONE;
      mailResetLink(platform, callerOf(request), body.email).catch((err) =>
        request.log.warn({ err }, 'No reset link was sent'),
      );
      return DONE;
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/reset-password',
    summary: 'Set a password with a reset link, and end all sessions',
    access: 'open',
    body: resetSchema,
    reply: doneSchema,
    handle: ({ platform, body }) => resetPassword(platform, body.token, body.password).then(() => DONE),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/change-password',
    summary: 'Change your password, and end your other sessions',
    access: 'account.manage',
    body: passwordChangeSchema,
    reply: doneSchema,
    async handle({ platform, body, ...http }) {
      await changePassword(platform, await requireSession(platform, exchangeWith(platform, http)), body);
      return DONE;
    },
  }),
];
