import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import { removedMemberSchema } from '../../contract/data.js';
import type { Feature } from '../platform/feature.js';
import { attachmentHeader } from '../platform/http/attachment-header.js';
import { defineRoute } from '../platform/http/define-route.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { accountListeners } from './account-listeners.js';
import { archiveOrganization } from './archive-organization.js';
import { eraseAccount, eraseOrganization, eraseRemovedMember } from './erase-data.js';
import { exportOrganization } from './export-organization.js';
import { exportOwnData } from './export-own-data.js';
import { readRemovedMembers } from './removed-members.js';

const JSON_FILE = { contentType: 'application/json; charset=utf-8' };
const EXPORTS = { attempts: 10, seconds: 60 };
const DONE = { success: true as const };

const typed = z.string().trim().max(320);

function asFile(reply: FastifyReply, name: string, data: object): string {
  reply.header('content-disposition', attachmentHeader(name));
  return JSON.stringify(data, null, 1);
}

export const dataFeature = {
  listeners: [...accountListeners],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/data/export',
      summary: "Download the caller's own account, chats and reviews",
      access: 'account.export',
      reply: JSON_FILE,
      handle: async ({ platform, scope, reply }) => asFile(reply, 'my-data.json', await exportOwnData(platform, scope)),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/data/organization/archive',
      summary: "Download all of the organisation's data and files as one ZIP",
      access: 'organization.export',
      reply: { contentType: 'application/zip' },
      rateLimit: EXPORTS,
      async handle({ platform, scope, reply }) {
        const archive = await archiveOrganization(platform, scope);
        reply.header('content-disposition', attachmentHeader('organization.zip'));
        return archive;
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/data/organization/export',
      summary: "Download the archive's organization.json alone: every table, and a list of the files",
      access: 'organization.export',
      reply: JSON_FILE,
      rateLimit: EXPORTS,
      async handle({ platform, scope, reply }) {
        const pieces = await exportOrganization(platform, scope);
        reply.header('content-disposition', attachmentHeader('organization.json'));
        return Readable.from(pieces, { objectMode: false });
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/data/erase',
      summary:
        "Erase the account with this address, and all that it wrote: the caller's own, or as org_admin a member's",
      access: 'account.manage',
      body: z.object({ email: typed }),
      reply: successSchema,
      handle: ({ platform, scope, body }) => eraseAccount(platform, scope, body).then(() => DONE),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/data/removed-members',
      summary: 'List the removed members who have not been erased',
      access: 'member.erase',
      reply: z.array(removedMemberSchema),
      handle: ({ platform, scope }) => readTenant(platform, scope, readRemovedMembers),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/data/removed-members/:id',
      summary: 'Erase all that a removed member wrote',
      access: 'member.erase',
      params: z.object({ id: z.guid() }),
      reply: successSchema,
      handle: ({ platform, scope, params }) => eraseRemovedMember(platform, scope, params).then(() => DONE),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/data/organization/erase',
      summary: 'Erase the organisation with its key, members and data; its name confirms it',
      access: 'organization.erase',
      body: z.object({ name: typed }),
      reply: successSchema,
      handle: ({ platform, scope, body }) => eraseOrganization(platform, scope, body).then(() => DONE),
    }),
  ],
} satisfies Feature;
