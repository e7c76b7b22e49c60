import type { OutboundRecord } from '../../contract/chat/answer.js';
import { titleFrom } from '../../contract/chat/conversations.js';
import type { Message } from '../../contract/chat/messages.js';
import { translator } from '../../engine/text/translator.js';
import { addMessage } from '../chat/add-message.js';
import { createConversation } from '../chat/create-conversation.js';
import { type ReviewBody, reviews } from '../chat/tables.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';

/** Keeps a finished review as a message, in a new conversation if none is given. */
export async function storeReview(
  tx: TenantWriter,
  review: ReviewBody,
  existingConversationId: string | undefined,
  outbound: OutboundRecord[],
): Promise<{ conversationId: string; botMessage: Message }> {
  const { analysis, documentName, language } = review;
  const conversationId = existingConversationId ?? (await createConversation(tx, titleFrom(documentName))).id;
  const content = translator(language, 'review')('completed', { summary: analysis.summary });
  const shown = { content, language, outbound };
  const message = await addMessage(tx, { conversationId, sender: 'bot', shown });
  const { id, timestamp } = message;
  await tx.db.insert(reviews).values({
    tenantId: tx.scope.tenantId,
    id,
    body: tx.seal(reviews.body, id, review),
    createdAt: new Date(timestamp),
  });
  tx.audit('review.completed', id, { conversationId, standard: analysis.standard.id, pages: analysis.document.pages });
  return { conversationId, botMessage: { ...message, review: { ...review, id, timestamp } } };
}
