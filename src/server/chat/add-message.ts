import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Message } from '../../contract/chat/messages.js';
import type { Placeholder } from '../../engine/privacy/placeholder.js';
import { notFound } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { mergePlaceholders } from './placeholders.js';
import { conversations, type MessageBody, messages } from './tables.js';

export interface NewMessage extends MessageBody {
  conversationId: string;
  sender: Message['sender'];
  replyTo?: string;
  /** Added to the conversation's placeholders. */
  placeholders?: Placeholder[];
}

/** The caller has checked whose conversation it is, and writes the audit entry. */
export async function addMessage(tx: TenantWriter, message: NewMessage): Promise<Message> {
  const { conversationId, sender, replyTo, placeholders, ...body } = message;
  const id = randomUUID();
  const createdAt = new Date();
  const ours = eq(conversations.id, conversationId);
  const [conversation] = await tx.db.select().from(conversations).where(ours);
  // It may have been deleted while the answer was being written.
  if (!conversation) throw notFound('conversation');

  const column = conversations.placeholders;
  const stored = conversation.placeholders ? tx.unseal(column, conversationId, conversation.placeholders) : [];
  const merged = placeholders && tx.seal(column, conversationId, mergePlaceholders(stored, placeholders));
  await tx.db.update(conversations).set({ updatedAt: createdAt, placeholders: merged }).where(ours);
  await tx.db.insert(messages).values({
    tenantId: conversation.tenantId,
    id,
    conversationId,
    sender,
    replyTo,
    createdAt,
    body: tx.seal(messages.body, id, body),
  });
  return { ...body.shown, id, sender, timestamp: createdAt.toISOString() };
}
