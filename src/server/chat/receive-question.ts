import { eq } from 'drizzle-orm';
import type { ChatRequest } from '../../contract/chat/chat.js';
import type { ManagerId } from '../../contract/chat/managers.js';
import type { Message } from '../../contract/chat/messages.js';
import { PLANS } from '../../contract/commerce/plans.js';
import type { Rules } from '../../contract/oversight/rules.js';
import type { Results } from '../../engine/answer/own-work.js';
import type { Placeholder } from '../../engine/privacy/placeholder.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { ApiError } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readRules } from '../rules/read-rules.js';
import { addMessage } from './add-message.js';
import { createConversation, type TitleCut } from './create-conversation.js';
import { findConversation } from './find-conversation.js';
import { findOwnMessage } from './list-messages.js';
import { type PastTurn, readHistory, readLastReview } from './read-history.js';
import { conversations, messages, type Switches } from './tables.js';

export interface AskedQuestion extends ChatRequest {
  manager?: ManagerId;
  cutTitle?: TitleCut;
  idempotencyKey?: string;
}

export interface ReceivedQuestion {
  conversationId: string;
  userMessage: Message;
  turns: PastTurn[];
  placeholders: Placeholder[];
  review?: Results;
  manager?: ManagerId;
  switches: Switches;
  rules: Rules;
  /** Holds follow the tenant, whichever route the question came by. A visitor has nobody to review for them. */
  canBeHeld: boolean;
}

/** Nothing if it has been deleted, and a 409 if it is not this question. */
async function findStored(tx: TenantWriter, id: string, content: string) {
  const stored = await findOwnMessage(tx, eq(messages.id, id));
  if (
    stored &&
    (stored.message.sender !== 'user' || ![content, redactForStorage(content)].includes(stored.message.content))
  ) {
    throw new ApiError('conflict', 'retryOfOtherQuestion');
  }
  return stored;
}

/** Stores the question before any work starts, so that a failure does not lose it. */
export async function receiveQuestion(tx: TenantWriter, request: AskedQuestion): Promise<ReceivedQuestion> {
  const manager = request.manager ?? tx.scope.manager;
  const rules = await readRules(tx);
  if (manager && rules.disabledManagers.includes(manager)) {
    throw new ApiError('forbidden', 'managerOff');
  }
  const stored = request.retryOf ? await findStored(tx, request.retryOf, request.content) : undefined;
  const continued = stored?.conversationId ?? request.conversationId;
  const { id: conversationId, placeholders } = continued
    ? await findConversation(tx, continued)
    : await createConversation(tx, request.content, request.cutTitle);
  const turns = continued ? await readHistory(tx, conversationId) : [];
  const shown = { content: redactForStorage(request.content) };
  const userMessage = stored?.message ?? (await addMessage(tx, { conversationId, sender: 'user', shown }));
  tx.audit('question.asked', userMessage.id, { conversationId });

  const { paidFeatures } = PLANS[tx.scope.plan];
  return {
    conversationId,
    userMessage,
    turns,
    placeholders: placeholders ? tx.unseal(conversations.placeholders, conversationId, placeholders) : [],
    review: continued ? await readLastReview(tx, conversationId) : undefined,
    manager,
    switches: {
      citations: paidFeatures && request.citations !== false,
      followUps: paidFeatures && request.followUps !== false,
    },
    rules,
    canBeHeld: tx.tenant.plan === 'enterprise',
  };
}
