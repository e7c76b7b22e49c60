import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { ConversationPageQuery } from '../../contract/chat/conversations.js';
import type { Message } from '../../contract/chat/messages.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { findConversation } from './find-conversation.js';
import { presentMessage } from './present-message.js';
import { presentReview } from './present-review.js';
import { messages, reviews } from './tables.js';

function selectMessages({ db }: TenantReader) {
  return db
    .select({ message: messages, review: reviews })
    .from(messages)
    .leftJoin(reviews, eq(reviews.id, messages.id));
}

function present(tx: TenantReader, { message, review }: Awaited<ReturnType<typeof selectMessages>>[number]): Message {
  const { id, sender, body, createdAt } = message;
  return presentMessage({
    ...tx.unseal(messages.body, id, body).shown,
    id,
    sender,
    timestamp: createdAt.toISOString(),
    review: review ? presentReview(tx, review) : undefined,
  });
}

/** The latest page, oldest first. */
export async function listMessages(
  tx: TenantReader,
  conversationId: string,
  page: ConversationPageQuery,
): Promise<Message[]> {
  await findConversation(tx, conversationId);
  const older = sql`${messages.position} < (SELECT position FROM messages WHERE id = ${page.before})`;
  const rows = await selectMessages(tx)
    .where(and(eq(messages.conversationId, conversationId), page.before ? older : undefined))
    .orderBy(desc(messages.position))
    .limit(page.limit);
  return rows.reverse().map((row) => present(tx, row));
}

/** Nothing if no message matches, and a 404 if it is someone else's. */
export async function findOwnMessage(
  tx: TenantReader,
  where: SQL | undefined,
): Promise<{ conversationId: string; message: Message } | undefined> {
  const [row] = await selectMessages(tx).where(where).limit(1);
  return (
    row && { conversationId: (await findConversation(tx, row.message.conversationId)).id, message: present(tx, row) }
  );
}
