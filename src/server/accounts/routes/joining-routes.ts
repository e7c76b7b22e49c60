import {
  joinSchema,
  linkTokenSchema,
  ownerSetupSchema,
  signedInSchema,
  signUpSchema,
} from '../../../contract/accounts/accounts.js';
import { invitationPreviewSchema } from '../../../contract/accounts/members.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { signIn } from '../auth/sign-in.js';
import { welcome } from '../auth/welcome.js';
import { createOwner } from '../links/owner-link.js';
import { acceptInvitation, previewInvitation } from '../members/accept-invitation.js';
import { signUp } from '../sign-up.js';

const rateLimit = { attempts: 60, seconds: 3600 };

export const joiningRoutes = [
  defineRoute({
    method: 'POST',
    url: '/api/auth/signup',
    summary: "Make a personal account that keeps the visitor's chats",
    access: 'account.create',
    rateLimit,
    body: signUpSchema,
    reply: signedInSchema,
    async handle({ platform, scope, body, ...http }) {
      await signUp(platform, scope, body);
      return welcome(platform, http, await signIn(platform, http, body));
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/setup',
    summary: 'Make the first organisation and its owner, with the link printed at start',
    access: 'open',
    rateLimit,
    body: ownerSetupSchema,
    reply: signedInSchema,
    async handle({ platform, body, ...http }) {
      await createOwner(platform, body);
      return welcome(platform, http, await signIn(platform, http, body));
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/auth/invitation',
    summary: 'Whom an invitation is for',
    access: 'open',
    query: linkTokenSchema,
    reply: invitationPreviewSchema,
    handle: ({ platform, query }) => previewInvitation(platform, query.token),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/auth/join',
    summary: 'Accept an invitation',
    access: 'open',
    body: joinSchema,
    reply: signedInSchema,
    async handle({ platform, body, ...http }) {
      return welcome(platform, http, await acceptInvitation(platform, body, (login) => signIn(platform, http, login)));
    },
  }),
];
