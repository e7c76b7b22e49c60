import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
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

async function addPlaceholders(tx: TenantWriter, conversationId: string, added: Placeholder[]): Promise<void> {
  const column = conversations.placeholders;
  const ours = eq(conversations.id, conversationId);
  const [conversation] = await tx.db.select({ sealed: column }).from(conversations).where(ours);
  const stored = conversation?.sealed ? tx.unseal(column, conversationId, conversation.sealed) : [];
  const placeholders = tx.seal(column, conversationId, mergePlaceholders(stored, added));
  await tx.db.update(conversations).set({ placeholders }).where(ours);
}

/** The caller has checked whose conversation it is, and writes the audit entry. */
export async function addMessage(tx: TenantWriter, message: NewMessage): Promise<Message> {
  const { conversationId, sender, replyTo, placeholders, ...body } = message;
  const id = randomUUID();
  const createdAt = new Date();
  const added = await tx.db.execute(sql`
    WITH conversation AS (
      UPDATE conversations SET updated_at = ${createdAt.toISOString()} WHERE id = ${conversationId} RETURNING tenant_id, id, updated_at
    )
    INSERT INTO messages (tenant_id, id, conversation_id, sender, reply_to, created_at, body)
    SELECT tenant_id, ${id}, id, ${sender}, ${replyTo ?? null}, updated_at, ${tx.seal(messages.body, id, body)} FROM conversation
    RETURNING id`);
  // It may have been deleted while the answer was being written.
  if (added.length === 0) throw notFound('conversation');
  if (placeholders?.length) await addPlaceholders(tx, conversationId, placeholders);
  return { ...body.shown, id, sender, timestamp: createdAt.toISOString() };
}
