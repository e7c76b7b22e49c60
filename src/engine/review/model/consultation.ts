import type { OutboundRecord } from '../../../contract/chat/answer.js';
import type { Language } from '../../../contract/languages.js';
import type { ChatModel } from '../../outbound/chat-model.js';
import type { Masker } from '../../privacy/create-masker.js';

/** One review's use of the configured model. */
export interface Consultation {
  model: ChatModel;
  masker: Masker;
  /** The language of the advice. */
  language: Language;
  signal?: AbortSignal;
  onSend?: (record: OutboundRecord) => void;
}
