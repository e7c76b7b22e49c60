import { and, desc, eq, sql } from 'drizzle-orm';
import type { PageQuery } from '../../contract/conversations.js';
import type { Message } from '../../contract/messages.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { presentReview } from '../reviews/present-review.js';
import { reviews } from '../reviews/tables.js';
import { findConversation } from './find-conversation.js';
import { messages } from './tables.js';

/** The latest page, oldest first. */
export async function listMessages(tx: TenantReader, conversationId: string, page: PageQuery): Promise<Message[]> {
  await findConversation(tx, conversationId);
  const older = sql`${messages.position} < (SELECT position FROM messages WHERE id = ${page.before})`;
  const rows = await tx.db
    .select({ message: messages, review: reviews })
    .from(messages)
    .leftJoin(reviews, eq(reviews.id, messages.id))
    .where(and(eq(messages.conversationId, conversationId), page.before ? older : undefined))
    .orderBy(desc(messages.position))
    .limit(page.limit);
  return rows.reverse().map(({ message: { id, sender, body, createdAt }, review }) => ({
    ...tx.unseal(messages.body, id, body).shown,
    id,
    sender,
    timestamp: createdAt.toISOString(),
    review: review ? presentReview(tx, review) : undefined,
  }));
}
