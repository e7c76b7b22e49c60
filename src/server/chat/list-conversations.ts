import { and, desc, eq, sql } from 'drizzle-orm';
import type { Conversation, ConversationPageQuery } from '../../contract/chat/conversations.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { type ConversationRow, conversations } from './tables.js';

export function presentConversation(tx: TenantReader, { id, title, updatedAt }: ConversationRow): Conversation {
  return { id, title: tx.unseal(conversations.title, id, title), updatedAt: updatedAt.toISOString() };
}

export async function listConversations(
  tx: TenantReader,
  { limit, before }: ConversationPageQuery,
): Promise<Conversation[]> {
  const older = sql`(updated_at, id) < (SELECT updated_at, id FROM conversations WHERE id = ${before})`;
  const rows = await tx.db
    .select()
    .from(conversations)
    .where(and(eq(conversations.ownerId, tx.scope.actor.id), before ? older : undefined))
    .orderBy(desc(conversations.updatedAt), desc(conversations.id))
    .limit(limit);
  return rows.map((row) => presentConversation(tx, row));
}
