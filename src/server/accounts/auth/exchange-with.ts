import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Store } from '../../platform/store.js';
import { type Auth, authOf } from './auth-of.js';

export interface Http {
  request: FastifyRequest;
  reply: FastifyReply;
}

/** One request's calls to better-auth. A cookie that a call sets reaches both the client and the next call. */
export interface Exchange {
  api: Auth['api'];
  call<Result>(
    endpoint: (options: { headers: Headers; returnHeaders: true }) => Promise<{ headers: Headers; response: Result }>,
  ): Promise<Result>;
  keepCookies(headers: Headers): void;
}

const nameOf = (cookie: string): string => cookie.slice(0, cookie.indexOf('=')).trim();

/** `fresh` leaves out the cookies that came with the request, so that a sign-in cannot lean on an earlier session. */
export function exchangeWith(store: Store, { request, reply }: Http, { fresh = false } = {}): Exchange {
  const sent = fresh ? [] : (request.headers.cookie?.split(';') ?? []);
  const jar = new Map(sent.map((cookie) => [nameOf(cookie), cookie.trim()]));

  function keepCookies(headers: Headers): void {
    for (const line of headers.getSetCookie()) {
      jar.set(nameOf(line), line.split(';')[0] ?? '');
      const others = [reply.getHeader('set-cookie') ?? []].flat().filter((set) => nameOf(`${set}`) !== nameOf(line));
      reply.removeHeader('set-cookie');
      reply.header('set-cookie', [...others, request.protocol === 'https' ? `${line}; Secure` : line]);
    }
  }

  return {
    api: authOf(store).api,
    keepCookies,
    async call(endpoint) {
      const result = await endpoint({
        headers: new Headers({ cookie: [...jar.values()].join('; ') }),
        returnHeaders: true,
      });
      keepCookies(result.headers);
      return result.response;
    },
  };
}
