import { eq } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { successSchema } from '../../contract/conversations.js';
import { findAccount } from '../accounts/find-account.js';
import { listMembers } from '../accounts/list-members.js';
import { accounts } from '../accounts/tables.js';
import type { AccessRule } from '../platform/access/access-rule.js';
import { ApiError, notFound } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { attachmentHeader } from '../platform/http/attachment-header.js';
import { defineRoute } from '../platform/http/define-route.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { eraseMember, eraseTenant } from './erase-data.js';
import { exportOrganization } from './export-organization.js';
import { exportOwnData } from './export-own-data.js';

const PERSON: AccessRule = { actors: ['user'] };
const ADMINISTRATOR: AccessRule = { ...PERSON, roles: ['org_admin'] };
const JSON_FILE = { contentType: 'application/json; charset=utf-8' };
const DONE = { success: true as const };

const typed = z.string().trim().max(320);
const isSame = (a: string, b: string | undefined): boolean => a.toLowerCase() === b?.trim().toLowerCase();

function asFile(reply: FastifyReply, name: string, data: object): string {
  reply.header('content-disposition', attachmentHeader(name));
  return JSON.stringify(data, null, 1);
}

export const dataFeature: Feature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/data/export',
      summary: "Download the caller's own account, chats and reviews",
      access: { actors: ['user', 'visitor'] },
      reply: JSON_FILE,
      handle: async ({ platform, scope, reply }) => asFile(reply, 'my-data.json', await exportOwnData(platform, scope)),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/data/organization/export',
      summary: "Download all of the organisation's data",
      access: ADMINISTRATOR,
      reply: JSON_FILE,
      handle: async ({ platform, scope, reply }) =>
        asFile(reply, 'organization.json', await exportOrganization(platform, scope)),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/data/erase',
      summary:
        "Erase the account with this address, and all that it wrote: the caller's own, or as org_admin a member's",
      access: PERSON,
      body: z.object({ email: typed }),
      reply: successSchema,
      async handle({ platform, scope, body }) {
        const member = (await listMembers(platform, scope.tenantId)).find(({ email }) => isSame(body.email, email));
        const isOwn = member?.id === scope.actor.id;
        if (!member || !(isOwn || scope.roles.includes('org_admin'))) throw notFound('Account');
        if (
          !scope.roles.includes('super_admin') &&
          !isOwn &&
          member.roles.some((role) => role === 'super_admin' || role === 'expert_hitl')
        ) {
          throw new ApiError('forbidden', 'Only a super_admin can erase someone who holds a platform role.');
        }
        // A personal account is its own tenant.
        if (member.id === scope.tenantId) await eraseTenant(platform, scope);
        else await changeTenant(platform, scope, (tx) => eraseMember(tx, member.id));
        return DONE;
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/data/organization/erase',
      summary: 'Erase the organisation with its key, members and data; its name confirms it',
      access: ADMINISTRATOR,
      body: z.object({ name: typed }),
      reply: successSchema,
      async handle({ platform, scope, body }) {
        const account = await findAccount(platform, eq(accounts.id, scope.actor.id));
        if (!isSame(body.name, account?.organizationName))
          throw new ApiError('invalid_request', "That is not the organisation's name.");
        await eraseTenant(platform, scope);
        return DONE;
      },
    }),
  ],
};
