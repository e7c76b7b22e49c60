import { and, eq, gt } from 'drizzle-orm';
import { z } from 'zod';
import { doneSchema } from '../../../contract/accounts.js';
import {
  deliverySchema,
  grantSchema,
  invitationRequestSchema,
  invitationSchema,
  memberSchema,
} from '../../../contract/members.js';
import { ApiError, notFound } from '../../platform/api-error.js';
import { defineRoute, type Route } from '../../platform/http/define-route.js';
import { changeTenant, readTenant } from '../../platform/tenants/tenant-transaction.js';
import { deleteAccount } from '../delete-account.js';
import { findAccount } from '../find-account.js';
import { listMembers } from '../list-members.js';
import { inviteMember } from '../members/invite-member.js';
import { changeRoles, guardMember, guardPlatformRoles } from '../members/manage-member.js';
import { deliverResetLink } from '../passwords/reset-password.js';
import { hasPassword } from '../passwords/store-password.js';
import { accounts, invitations } from '../tables.js';
import { ADMINISTRATOR, DONE, idParams } from './route-parts.js';

export const memberRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    url: '/api/members',
    summary: "The organisation's members",
    access: ADMINISTRATOR,
    reply: z.array(memberSchema),
    async handle({ platform, scope }) {
      const members = await listMembers(platform, scope.tenantId);
      return members.map((member) => ({ ...member, expiresAt: member.expiresAt?.toISOString() ?? null }));
    },
  }),
  defineRoute({
    method: 'PATCH',
    url: '/api/members/:id',
    summary: "Set a member's roles",
    access: ADMINISTRATOR,
    params: idParams,
    body: grantSchema,
    reply: doneSchema,
    handle: ({ platform, scope, params, body }) => changeRoles(platform, scope, params.id, body).then(() => DONE),
  }),
  defineRoute({
    method: 'DELETE',
    url: '/api/members/:id',
    summary: 'Remove a member, with their account, sessions and API keys',
    access: ADMINISTRATOR,
    params: idParams,
    reply: doneSchema,
    handle: ({ platform, scope, params }) =>
      changeTenant(platform, scope, async (tx) => {
        await guardMember(tx, params.id);
        await deleteAccount(tx, params.id);
        return DONE;
      }),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/members/:id/reset-link',
    summary: 'Issue a link with which a member sets a new password',
    access: ADMINISTRATOR,
    params: idParams,
    reply: deliverySchema,
    async handle({ platform, scope, params: { id }, request }) {
      const member = await findAccount(platform, and(eq(accounts.id, id), eq(accounts.organizationId, scope.tenantId)));
      if (!member) throw notFound('Member');
      guardPlatformRoles(scope, member.roles);
      if (!(await hasPassword(platform, id))) {
        throw new ApiError('conflict', 'This member signs in through your identity provider and has no password here.');
      }
      await changeTenant(platform, scope, async (tx) => tx.audit('member.reset_link_issued', id));
      return deliverResetLink(platform, request, member);
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/invitations',
    summary: 'Invitations that are still open',
    access: ADMINISTRATOR,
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
    access: ADMINISTRATOR,
    body: invitationRequestSchema,
    reply: deliverySchema,
    handle: ({ platform, scope, request, body }) => inviteMember(platform, scope, request, body),
  }),
  defineRoute({
    method: 'DELETE',
    url: '/api/invitations/:id',
    summary: 'Withdraw an invitation',
    access: ADMINISTRATOR,
    params: idParams,
    reply: doneSchema,
    handle: ({ platform, scope, params: { id } }) =>
      changeTenant(platform, scope, async (tx) => {
        const withdrawn = await tx.db.delete(invitations).where(eq(invitations.id, id)).returning();
        if (withdrawn.length === 0) throw notFound('Invitation');
        tx.audit('invitation.withdrawn', id);
        return DONE;
      }),
  }),
];
