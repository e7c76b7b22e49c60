import type { FastifyReply } from 'fastify';
import { ApiError } from '../api-error.js';

/** Aborts when the client hangs up, or after `seconds`, with the `ApiError` to record as its reason. */
export function untilClientLeaves(reply: FastifyReply, seconds: number): AbortSignal {
  const controller = new AbortController();
  const timeOut = () => controller.abort(new ApiError('timeout', 'timeout'));
  const timer = setTimeout(timeOut, seconds * 1000).unref();
  const cancel = () => {
    clearTimeout(timer);
    controller.abort(new ApiError('cancelled', 'cancelled'));
  };
  if (reply.raw.destroyed) cancel();
  else reply.raw.once('close', cancel);
  return controller.signal;
}
