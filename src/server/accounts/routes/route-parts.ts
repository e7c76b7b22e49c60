import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { requestLanguage } from '../../platform/http/request-language.js';
import type { Caller } from '../links/deliver-link.js';

export const idParams = z.object({ id: z.guid().toLowerCase() });
export const DONE = { success: true } as const;

export function callerOf(request: FastifyRequest): Caller {
  return {
    language: requestLanguage(request),
    origin: `${request.protocol}://${request.host}`,
    port: request.socket.localPort,
  };
}
