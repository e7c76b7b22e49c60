import { gt } from 'drizzle-orm';
import { z } from 'zod';
import { doneSchema } from '../../../contract/accounts/accounts.js';
import {
  deliverySchema,
  grantSchema,
  invitationRequestSchema,
  invitationSchema,
  memberSchema,
} from '../../../contract/accounts/members.js';
import { can } from '../../platform/access/can.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { readTenant } from '../../platform/tenants/tenant-transaction.js';
import { listMembers } from '../list-members.js';
import { inviteMember, withdrawInvitation } from '../members/invite-member.js';
import { changeRoles, removeMember } from '../members/manage-member.js';
import { handedLinkOf } from '../passwords/handed-link.js';
import { issueResetLink } from '../passwords/reset-password.js';
import { invitations } from '../tables.js';
import { callerOf, DONE, idParams } from './route-parts.js';

export const memberRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/members',
    summary: "The organisation's members",
    access: 'member.read',
    reply: z.array(memberSchema),
    async handle({ platform, scope }) {
      const members = await listMembers(platform, scope.tenantId);
      return Promise.all(
        members.map(async (member) => ({
          ...member,
          canManage: can(scope, 'member.manage', member),
          expiresAt: member.expiresAt?.toISOString() ?? null,
          handedLink: await handedLinkOf(platform, member),
        })),
      );
    },
  }),
  defineRoute({
    method: 'PATCH',
    url: '/api/members/:id',
    summary: "Set a member's roles",
    access: 'member.manage',
    params: idParams,
    body: grantSchema,
    reply: doneSchema,
    handle: ({ platform, scope, params, body }) => changeRoles(platform, scope, params.id, body).then(() => DONE),
  }),
  defineRoute({
    method: 'DELETE',
    url: '/api/members/:id',
    summary: 'Remove a member, with their account, sessions and API keys',
    access: 'member.manage',
    params: idParams,
    reply: doneSchema,
    handle: ({ platform, scope, params }) => removeMember(platform, scope, params.id).then(() => DONE),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/members/:id/reset-link',
    summary: 'Issue a link with which a member sets a new password',
    access: 'member.manage',
    params: idParams,
    reply: deliverySchema,
    handle: ({ platform, scope, params, request }) => issueResetLink(platform, scope, callerOf(request), params.id),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/invitations',
    summary: 'Invitations that are still open',
    access: 'member.read',
    reply: z.array(invitationSchema),
    async handle({ platform, scope }) {
      const open = await readTenant(platform, scope, async ({ db }) =>
        db.select().from(invitations).where(gt(invitations.expiresAt, new Date())).orderBy(invitations.expiresAt),
      );
      return open.map((invitation) => ({ ...invitation, expiresAt: invitation.expiresAt.toISOString() }));
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/api/invitations',
    summary: 'Invite someone',
    access: 'member.manage',
    body: invitationRequestSchema,
    reply: deliverySchema,
    handle: ({ platform, scope, request, body }) => inviteMember(platform, scope, callerOf(request), body),
  }),
  defineRoute({
    method: 'DELETE',
    url: '/api/invitations/:id',
    summary: 'Withdraw an invitation',
    access: 'member.manage',
    params: idParams,
    reply: doneSchema,
    handle: ({ platform, scope, params: { id } }) => withdrawInvitation(platform, scope, id).then(() => DONE),
  }),
];
