import {
  codeRequestSchema,
  confirmationSchema,
  doneSchema,
  enrolmentSchema,
  recoveryCodesSchema,
} from '../../../contract/accounts/accounts.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { exchangeWith } from '../auth/exchange-with.js';
import { beginEnrolment, disableTwoFactor, renewRecoveryCodes, verifyTwoFactor } from '../auth/manage-two-factor.js';
import { welcome } from '../auth/welcome.js';
import { ownAccount } from '../own-account.js';
import { DONE } from './route-parts.js';

export const twoFactorRoutes = [
  defineRoute({
    method: 'POST',
    url: '/api/auth/two-factor/enable',
    summary: 'Begin to set up an authenticator app',
    access: 'account.manage',
    body: confirmationSchema,
    reply: enrolmentSchema,
    handle: ({ platform, body, ...http }) => beginEnrolment(platform, exchangeWith(platform, http), body),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/two-factor/verify',
    summary: 'Give a code, to finish setting up or to finish a single sign-on',
    access: 'account.manage',
    body: codeRequestSchema,
    reply: doneSchema,
    async handle({ platform, scope, body, ...http }) {
      await verifyTwoFactor(platform, exchangeWith(platform, http), body.code);
      await welcome(platform, http, await ownAccount(platform, scope));
      return DONE;
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/two-factor/recovery-codes',
    summary: 'Replace the recovery codes',
    access: 'account.manage',
    body: confirmationSchema,
    reply: recoveryCodesSchema,
    handle: async ({ platform, body, ...http }) => ({
      recoveryCodes: await renewRecoveryCodes(platform, exchangeWith(platform, http), body),
    }),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/two-factor/disable',
    summary: 'Remove the authenticator; a role that needs one sees no data until another is set up',
    access: 'account.manage',
    body: confirmationSchema,
    reply: doneSchema,
    handle: ({ platform, body, ...http }) =>
      disableTwoFactor(platform, exchangeWith(platform, http), body).then(() => DONE),
  }),
];
