import type { OutboundRecord } from '../../contract/chat/answer.js';
import type { MaskedText } from '../privacy/masked-text.js';

export interface CompletionRequest {
  system: MaskedText;
  messages: { role: 'user' | 'assistant'; content: MaskedText }[];
  signal?: AbortSignal;
  /** Called before the first attempt: a request that fails has left the server all the same. */
  onSend?: (record: OutboundRecord) => void;
  /** Asks for a streamed reply, and is called with all of its text so far. */
  onText?: (soFar: string) => void;
}

export interface Completion {
  text: string;
  /** The model ran out of room, so its last sentence is cut short. */
  truncated: boolean;
}
