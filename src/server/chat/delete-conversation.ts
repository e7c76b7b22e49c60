import { eq } from 'drizzle-orm';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { findConversation } from './find-conversation.js';
import { conversations } from './tables.js';

/** Its messages, reviews and placeholders go with it. */
export async function deleteConversation(tx: TenantWriter, conversationId: string): Promise<void> {
  const { id } = await findConversation(tx, conversationId);
  await tx.db.delete(conversations).where(eq(conversations.id, id));
  tx.audit('conversation.deleted', id);
}
