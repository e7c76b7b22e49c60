import { and, eq } from 'drizzle-orm';
import { notFound } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { findConversation } from './find-conversation.js';
import { reviseMessage } from './revise-message.js';
import { type MessageBody, messages } from './tables.js';

/** Changes what is shown of an answer in one of the caller's own conversations, or gives a 404. */
export async function changeOwnAnswer(
  tx: TenantWriter,
  id: string,
  change: (shown: MessageBody['shown']) => Partial<MessageBody['shown']>,
): Promise<void> {
  const [message] = await tx.db
    .select({ conversationId: messages.conversationId })
    .from(messages)
    .where(and(eq(messages.id, id), eq(messages.sender, 'bot')));
  if (!message) throw notFound('message');
  await findConversation(tx, message.conversationId);
  await reviseMessage(tx, id, (body) => ({ ...body, shown: { ...body.shown, ...change(body.shown) } }));
}
