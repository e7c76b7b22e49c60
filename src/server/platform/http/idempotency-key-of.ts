import type { FastifyRequest } from 'fastify';
import { ApiError } from '../api-error.js';

/** For a route that declares `idempotent`. */
export function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers['idempotency-key'];
  if (key === undefined || (typeof key === 'string' && key.length > 0 && key.length <= 255)) return key;
  throw new ApiError('invalid_request', 'idempotencyKeyLength');
}
