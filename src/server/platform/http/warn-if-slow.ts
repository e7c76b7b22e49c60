import type { FastifyReply, FastifyRequest } from 'fastify';
import { busyQueues } from '../limit-concurrency.js';

/** Longer than the wait in any one queue, so that a refusal after that wait is not reported. */
const SLOW_SECONDS = 35;

/** A request is logged when it ends, so one that never ends would leave no trace. This says what it may be waiting for. */
export function warnIfSlow(request: FastifyRequest, reply: FastifyReply): void {
  const warn = () =>
    request.log.warn(
      {
        method: request.method,
        route: request.routeOptions.url,
        seconds: SLOW_SECONDS,
        bodyArrived: request.raw.complete,
        replyBegun: reply.raw.headersSent,
        queues: busyQueues(),
      },
      'A request is still open',
    );
  const timer = setTimeout(warn, SLOW_SECONDS * 1000).unref();
  reply.raw.once('close', () => clearTimeout(timer));
}
