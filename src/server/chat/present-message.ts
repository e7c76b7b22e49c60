import type { Message } from '../../contract/chat/messages.js';
import type { Part } from '../../engine/answer/parts.js';
import { translator } from '../../engine/text/translator.js';
import type { MessageBody } from './tables.js';

/** The answer is held or was rejected, and the content is the notice that says so. */
export function isWithheld({ humanReview }: MessageBody['shown']): boolean {
  return humanReview?.status === 'held' || humanReview?.status === 'rejected';
}

/** An answer's parts. One that was stored without them is taken to quote the tenant, unless the model alone wrote it. */
export function partsOf({ parts, shown, unquoted }: MessageBody): Part[] {
  if (parts) return parts;
  if (isWithheld(shown)) return [{ text: shown.content, source: 'catalogue' }];
  const isEdited = shown.humanReview?.status === 'approved' && shown.humanReview.edited;
  const source = shown.origin === 'model' && !isEdited ? 'model' : 'unattributed';
  return [{ text: unquoted ?? shown.content, source }];
}

/** A prompt lists the clauses that the answer was written from, so it is withheld for as long as the answer is. */
export function presentMessage(message: Message): Message {
  if (!isWithheld(message)) return message;
  const text = translator(message.language ?? 'en', 'answer')('promptWithheld');
  const outbound = message.outbound?.map((sent) => (sent.service === 'chat-model' ? { ...sent, text } : sent));
  return { ...message, outbound };
}
