import type { ChatEvent, ChatReply } from '../../../contract/chat/chat.js';
import { postForEvents } from '../../lib/post-for-events.js';
import { recheckStatus } from '../use-status.js';
import type { TurnControls } from './use-thread.js';

/** Asks either chat route, and shows its stages and paragraphs as they come. */
export function askWithProgress<Reply extends ChatReply>(
  path: string,
  body: object,
  { signal, report, idempotencyKey, retryOf }: TurnControls,
): Promise<Reply> {
  const paragraphs: string[] = [];
  return postForEvents<Reply, ChatEvent>(
    path,
    { ...body, retryOf },
    {
      signal,
      idempotencyKey,
      onEvent(event) {
        if (event.type === 'models') recheckStatus();
        if (event.type === 'stage') report({ stage: event.stage });
        if (event.type !== 'paragraph') return;
        paragraphs.push(event.text);
        report({ text: paragraphs.join('\n\n') });
      },
    },
  );
}
