import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { ERROR_STATUSES, type ErrorReply } from '../../../contract/errors.js';
import { errorReply, toApiError } from './reply-with-error.js';
import { untilClientLeaves } from './until-client-leaves.js';

/** Someone who follows the work as it is done, and can cancel it. */
export interface Follower<Event> {
  signal: AbortSignal;
  send(event: Event): void;
}

const LONGEST_SECONDS = 20 * 60;
/** Proxies close a stream that stays silent while a slow model writes. */
const KEEP_ALIVE_MS = 15_000;

/** Answers as JSON, or as server-sent events for a client that asks for them. */
export async function replyOrStream<Reply, Event extends { type: string }>(
  reply: FastifyReply,
  schema: z.ZodType<Reply>,
  answer: (listener?: Follower<Event>) => Promise<Reply>,
): Promise<Reply> {
  if (!reply.request.headers.accept?.includes('text/event-stream')) return answer();

  const signal = untilClientLeaves(reply, LONGEST_SECONDS);
  const stream = new PassThrough();
  let keepAlive: NodeJS.Timeout | undefined;
  const write = (text: string) => stream.writable && stream.write(text);
  function send(
    event: Event | { type: 'done'; reply: Reply } | { type: 'error'; status: number; reply: ErrorReply },
  ): void {
    if (!keepAlive) {
      keepAlive = setInterval(() => write(':\n\n'), KEEP_ALIVE_MS).unref();
      reply.type('text/event-stream; charset=utf-8').header('x-accel-buffering', 'no').send(stream);
    }
    write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  }

  try {
    send({ type: 'done', reply: schema.parse(await answer({ signal, send })) });
  } catch (error) {
    // Before the first event, a refusal can still have its own status.
    if (!keepAlive) throw error;
    const refusal = toApiError(signal.aborted ? signal.reason : error);
    if (refusal.code === 'internal') reply.log.error({ err: error }, 'A request failed');
    send({ type: 'error', status: ERROR_STATUSES[refusal.code], reply: errorReply(reply.request, refusal) });
  } finally {
    clearInterval(keepAlive);
    stream.end();
  }
  // Handing Fastify its reply tells it that the handler sends for itself.
  return reply as unknown as Reply;
}
