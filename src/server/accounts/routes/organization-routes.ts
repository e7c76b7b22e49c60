import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { doneSchema } from '../../../contract/accounts.js';
import {
  deliverySchema,
  newOrganizationSchema,
  organizationChangeSchema,
  organizationSchema,
} from '../../../contract/members.js';
import type { Role } from '../../../contract/roles.js';
import { authorizeSystem } from '../../platform/access/authorize.js';
import { defineRoute, type Route } from '../../platform/http/define-route.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { addressTaken } from '../create-account.js';
import { createOrganization } from '../create-organization.js';
import { findAccount } from '../find-account.js';
import { listOrganizations } from '../list-organizations.js';
import { inviteMember } from '../members/invite-member.js';
import { accounts, invitations, organizations } from '../tables.js';
import { ADMINISTRATOR, DONE, SUPER_ADMIN } from './route-parts.js';

const FIRST_MEMBER_ROLES: Role[] = ['org_admin', 'enterprise_oversight', 'enterprise_user'];

export const organizationRoutes: Route[] = [
  defineRoute({
    method: 'PATCH',
    url: '/api/organization',
    summary: "Set the organisation's name and domain",
    access: ADMINISTRATOR,
    body: organizationChangeSchema,
    reply: doneSchema,
    handle: ({ platform, scope, body }) =>
      changeTenant(platform, scope, async (tx) => {
        await tx.db.update(organizations).set(body);
        tx.audit('organization.changed', scope.tenantId);
        return DONE;
      }),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/organizations',
    summary: 'Every organisation on this server',
    access: SUPER_ADMIN,
    reply: z.array(organizationSchema),
    handle: ({ platform }) => listOrganizations(platform),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/organizations',
    summary: 'Make an Enterprise organisation and invite its first administrator',
    access: SUPER_ADMIN,
    body: newOrganizationSchema,
    reply: deliverySchema.extend({ id: z.string() }),
    async handle({ platform, scope, request, body: { name, adminEmail: email } }) {
      if (await findAccount(platform, eq(accounts.email, email))) throw addressTaken();
      // Until somebody has joined, the same name means a new invitation, as the first may be lost or mistyped.
      const unclaimed = (await listOrganizations(platform)).find(
        (made) => made.name === name && made.memberCount === 0,
      );
      const { id } = unclaimed ?? (await createOrganization(platform, { name, plan: 'enterprise' }));
      await changeTenant(platform, scope, async (tx) => tx.audit('organization.offered', id));
      const theirs = await authorizeSystem(platform, 'accounts', id);
      await changeTenant(platform, theirs, async (tx) => {
        await tx.db.delete(invitations);
        tx.skipAudit();
      });
      return { id, ...(await inviteMember(platform, theirs, request, { email, roles: FIRST_MEMBER_ROLES })) };
    },
  }),
];
