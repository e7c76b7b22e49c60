import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { ErrorReply } from '../../contract/errors.js';
import { FailedCallError, request } from './api.js';

type Ending<Reply> = { type: 'done'; reply: Reply } | { type: 'error'; status: number; reply: ErrorReply };

/** Posts to a route that reports as it works, and resolves to its reply. Aborting the signal cancels the work. */
export async function postForEvents<Reply, Event extends { type: string }>(
  path: string,
  body: unknown,
  { signal, idempotencyKey, onEvent }: { signal: AbortSignal; idempotencyKey: string; onEvent(event: Event): void },
): Promise<Reply> {
  const response = await request('POST', path, body, signal, 'text/event-stream', idempotencyKey);
  if (!response.body || response.headers.get('content-type')?.includes('json')) return response.json();

  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (;;) {
    const next = await events.read().catch(() => undefined);
    signal.throwIfAborted();
    if (!next?.value) throw new FailedCallError(0, {}, 'The connection ended early.');
    const event: Ending<Reply> | { type: 'other' } = JSON.parse(next.value.data);
    if (event.type === 'done') return event.reply;
    if (event.type === 'error') throw new FailedCallError(event.status, event.reply, event.reply.error);
    onEvent(event as Event);
  }
}
