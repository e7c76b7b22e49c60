import { z } from 'zod';
import { doneSchema, emailSchema, passwordChangeSchema, resetSchema } from '../../../contract/accounts.js';
import { defineRoute, type Route } from '../../platform/http/define-route.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { auditAccount } from '../audit-account.js';
import { exchangeWith } from '../auth/exchange-with.js';
import { requireSession } from '../auth/read-session.js';
import { confirmPassword } from '../passwords/confirm-password.js';
import { hashPassword } from '../passwords/hash-password.js';
import { refuseWeakPassword } from '../passwords/refuse-weak-password.js';
import { mailResetLink, resetPassword } from '../passwords/reset-password.js';
import { storePassword } from '../passwords/store-password.js';
import { DONE, IN_PERSON } from './route-parts.js';

export const passwordRoutes: Route[] = [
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
      mailResetLink(platform, request, body.email).catch((err) => request.log.warn({ err }, 'No reset link was sent'));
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
    access: IN_PERSON,
    body: passwordChangeSchema,
    reply: doneSchema,
    async handle({ platform, body, ...http }) {
      const { id: sessionId, account } = await requireSession(platform, exchangeWith(platform, http));
      await refuseWeakPassword(body.newPassword, account.email);
      await confirmPassword(platform, account.id, body.currentPassword);
      const hash = await hashPassword(body.newPassword);
      await acrossTenants(platform, 'accounts', (db) => storePassword(db, account.id, hash, sessionId));
      await auditAccount(platform, account, 'account.password_changed');
      return DONE;
    },
  }),
];
