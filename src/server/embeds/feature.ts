import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import {
  embedInputSchema,
  embedSchema,
  embedSessionRequestSchema,
  embedSessionSchema,
} from '../../contract/commerce/embeds.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { provideTitles } from '../platform/subjects/audit-titles.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { identifyEmbed, openEmbedSession } from './embed-session.js';
import { embeddingOrigins } from './find-embed.js';
import { changeEmbed, createEmbed, deleteEmbed, listEmbeds } from './manage-embeds.js';

const access = 'organization.manageEmbeds';
const params = z.object({ id: z.uuid() });

export const embedsFeature = {
  listeners: [provideTitles('embed', async (tx) => (await listEmbeds(tx)).map(({ id, name }) => [id, name]))],
  identify: identifyEmbed,
  frameAncestors: embeddingOrigins,
  routes: [
    defineRoute({
      method: 'POST',
      url: '/api/embed-sessions',
      summary: "Get an embed's name and greeting, and a token for one of its visitors",
      access: 'open',
      body: embedSessionRequestSchema,
      reply: embedSessionSchema,
      handle: ({ platform, body }) => openEmbedSession(platform, body),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/embeds',
      summary: "List the organisation's embeds",
      access,
      reply: z.array(embedSchema),
      handle: ({ platform, scope }) => readTenant(platform, scope, listEmbeds),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/embeds',
      summary: 'Configure an embed',
      access,
      body: embedInputSchema,
      reply: embedSchema,
      handle: ({ platform, scope, body }) => changeTenant(platform, scope, (tx) => createEmbed(tx, body)),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/embeds/:id',
      summary: 'Change an embed',
      access,
      params,
      body: embedInputSchema,
      reply: embedSchema,
      handle: ({ platform, scope, params, body }) =>
        changeTenant(platform, scope, (tx) => changeEmbed(tx, params.id, body)),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/embeds/:id',
      summary: "Remove an embed, which ends its visitors' tokens",
      access,
      params,
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await changeTenant(platform, scope, (tx) => deleteEmbed(tx, params.id));
        return { success: true as const };
      },
    }),
  ],
} satisfies Feature;
