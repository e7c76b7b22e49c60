import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { MAX_TYPED_TITLE_CHARACTERS, successSchema } from '../../contract/chat/conversations.js';
import { messageSchema } from '../../contract/chat/messages.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { defineRoute } from '../platform/http/define-route.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { changeOwnAnswer } from './change-own-answer.js';
import { findConversation } from './find-conversation.js';
import { conversations } from './tables.js';

const params = z.object({ id: z.uuid() });
const DONE = { success: true as const };

export const editingRoutes = [
  defineRoute({
    method: 'PATCH',
    url: '/api/conversations/:id',
    summary: 'Rename a conversation',
    access: 'chat.update',
    params,
    body: z.object({ title: z.string().trim().min(1, 'is empty').max(MAX_TYPED_TITLE_CHARACTERS) }),
    reply: successSchema,
    handle: ({ platform, scope, params, body }) =>
      changeTenant(platform, scope, async (tx) => {
        const { id } = await findConversation(tx, params.id);
        const title = tx.seal(conversations.title, id, redactForStorage(body.title));
        await tx.db.update(conversations).set({ title }).where(eq(conversations.id, id));
        tx.audit('conversation.renamed', id);
        return DONE;
      }),
  }),
  defineRoute({
    method: 'PUT',
    url: '/api/messages/:id/rating',
    summary: 'Give an answer a thumb up or down, or take it back',
    access: 'chat.update',
    params,
    body: messageSchema.pick({ rating: true }),
    reply: successSchema,
    handle: ({ platform, scope, params, body: { rating } }) =>
      changeTenant(platform, scope, async (tx) => {
        await changeOwnAnswer(tx, params.id, () => ({ rating }));
        tx.audit('answer.rated', params.id, { rating: rating ?? null });
        return DONE;
      }),
  }),
];
