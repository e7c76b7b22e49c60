import type { Message } from '../../contract/chat/messages.js';
import type { Answer } from '../../engine/answer/answer.js';
import { type Part, renderFor } from '../../engine/answer/parts.js';
import { addMessage } from '../chat/add-message.js';
import { restoreText } from '../chat/placeholders.js';
import type { ReceivedQuestion } from '../chat/receive-question.js';
import { showFit, showSources } from '../chat/show-sources.js';
import { noteQuotations } from '../library/quotations.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';

/** A model may repeat a secret or a card number with no telling word beside it, so its text is restored afresh. */
function partsToStore({ parts, masked, placeholders }: Answer): Part[] {
  if (!placeholders.some(({ type }) => type === 'SECRET' || type === 'CARD')) return parts;
  return parts.map((part) =>
    part.source === 'model' ? { ...part, text: restoreText(masked.answer, placeholders) } : part,
  );
}

/** Stores the answer as the asker's plan and switches show it. `approvedAt` marks a saved answer. */
export async function deliverAnswer(
  tx: TenantWriter,
  answer: Answer & { approvedAt?: string },
  { conversationId, userMessage, manager, switches }: ReceivedQuestion,
): Promise<Message> {
  const { language, origin, shortened, outbound, risk, approvedAt } = answer;
  const { cited, ...sources } = showSources(answer, switches);
  const parts = partsToStore(answer);
  const message = await addMessage(tx, {
    conversationId,
    sender: 'bot',
    replyTo: userMessage.id,
    placeholders: answer.placeholders,
    cited,
    parts,
    memo: answer.memo,
    shown: {
      content: renderFor('asker', parts),
      language,
      manager,
      shortened,
      outbound,
      ...sources,
      ...showFit(answer),
      ...(approvedAt ? { humanReview: { status: 'saved', approvedAt } } : { origin }),
      riskWarning: risk.hold ? { priority: risk.priority, reasons: risk.reasons } : undefined,
    },
  });
  await noteQuotations(tx, message.id, answer.quotedDocumentIds ?? []);
  tx.audit('answer.delivered', message.id, {
    conversationId,
    origin: approvedAt ? 'saved' : origin,
    priority: risk.priority,
    warned: risk.hold,
    masked: answer.placeholders.length,
    sentOut: outbound.length,
  });
  return message;
}
