import { randomUUID } from 'node:crypto';
import { titleFrom } from '../../contract/chat/conversations.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { type ConversationRow, conversations } from './tables.js';

export type TitleCut = (text: string) => string;

/** The text is redacted before it is cut, since half a secret is no longer recognised. */
export async function createConversation(
  tx: TenantWriter,
  text: string,
  cut: TitleCut = titleFrom,
): Promise<ConversationRow> {
  const id = randomUUID();
  const now = new Date();
  const conversation = {
    tenantId: tx.scope.tenantId,
    id,
    ownerId: tx.scope.actor.id,
    title: tx.seal(conversations.title, id, cut(redactForStorage(text))),
    placeholders: null,
    createdAt: now,
    updatedAt: now,
  };
  await tx.db.insert(conversations).values(conversation);
  tx.audit('conversation.created', id);
  return conversation;
}
