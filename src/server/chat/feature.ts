import { z } from 'zod';
import {
  conversationSchema,
  newConversationSchema,
  pageQuerySchema,
  successSchema,
} from '../../contract/chat/conversations.js';
import { messageSchema } from '../../contract/chat/messages.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { idempotencyKeyOf } from '../platform/http/idempotency-key-of.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { deleteConversation } from './delete-conversation.js';
import { editingRoutes } from './editing-routes.js';
import { listConversations } from './list-conversations.js';
import { listMessages } from './list-messages.js';
import { startConversation } from './start-conversation.js';

const params = z.object({ id: z.uuid() });

export const chatFeature = {
  routes: [
    ...editingRoutes,
    defineRoute({
      method: 'GET',
      url: '/api/conversations',
      summary: "List the caller's conversations, most recent first",
      access: 'chat.read',
      query: pageQuerySchema,
      reply: z.array(conversationSchema),
      handle: ({ platform, scope, query }) => readTenant(platform, scope, (tx) => listConversations(tx, query)),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/conversations',
      summary: 'Start a conversation',
      access: 'chat.ask',
      body: newConversationSchema,
      idempotent: true,
      reply: conversationSchema,
      handle: ({ platform, scope, body, request }) =>
        startConversation(platform, scope, { ...body, idempotencyKey: idempotencyKeyOf(request) }),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/conversations/:id',
      summary: 'Delete a conversation with its messages and reviews',
      access: 'chat.update',
      params,
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await changeTenant(platform, scope, (tx) => deleteConversation(tx, params.id));
        return { success: true as const };
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/conversations/:id/messages',
      summary: "List a conversation's messages, oldest first",
      access: 'chat.read',
      params,
      query: pageQuerySchema,
      reply: z.array(messageSchema),
      handle: ({ platform, scope, params, query }) =>
        readTenant(platform, scope, (tx) => listMessages(tx, params.id, query)),
    }),
  ],
} satisfies Feature;
