import { and, eq } from 'drizzle-orm';
import type { Risk } from '../../contract/chat/answer.js';
import type { ChatReply } from '../../contract/chat/chat.js';
import { findOwnMessage } from '../chat/list-messages.js';
import { messages } from '../chat/tables.js';
import { ApiError } from '../platform/api-error.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readUsage } from '../usage/read-usage.js';

export interface QuestionProgress {
  questionId: string;
  /** Once it is answered. */
  risk?: Risk;
}

/** The reply to a question that an earlier sending had answered, as its messages are now. */
export async function earlierReply(
  tx: TenantReader,
  { questionId, risk }: QuestionProgress,
): Promise<(ChatReply & { risk: Risk }) | undefined> {
  const question = await findOwnMessage(tx, eq(messages.id, questionId));
  if (!question) return undefined;
  const { conversationId, message: userMessage } = question;
  const answer = await findOwnMessage(
    tx,
    and(eq(messages.conversationId, conversationId), eq(messages.replyTo, questionId)),
  );
  if (!answer) return undefined;
  // It was answered under another key, or none.
  if (!risk) throw new ApiError('conflict', 'alreadyAnswered');
  return { conversationId, userMessage, botMessage: answer.message, authoritativeUsage: await readUsage(tx), risk };
}
