import type { FastifyInstance, FastifyRequest } from 'fastify';
import { errorReplySchema } from '../../../contract/errors.js';
import { authorize, type Scope } from '../access/authorize.js';
import { ruleOf } from '../access/can.js';
import type { Identify } from '../access/identity.js';
import { limitRate } from '../access/limit-rate.js';
import { networkOf } from '../access/network-of.js';
import { refuseCrossSite } from '../access/refuse-cross-site.js';
import type { Rule } from '../access/rule.js';
import { limitConcurrency } from '../limit-concurrency.js';
import type { Platform } from '../platform.js';
import { releaseUploadBytes } from './count-upload-bytes.js';
import type { Route } from './define-route.js';
import { requestLanguage } from './request-language.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Rule | 'open';
  }
}

/** Reports and exports are built in memory, and no rate limit counts reads. */
const downloadInTurn = limitConcurrency('downloads', { running: 4, waiting: 32, waitSeconds: 30, perHolder: 8 });

async function limitRoute(platform: Platform, route: Route, request: FastifyRequest): Promise<void> {
  const network = networkOf(request.ip);
  const attempts = platform.settings.RATE_LIMIT_PER_MINUTE;
  if (route.rateLimit) await limitRate(platform, `${route.method} ${route.url} ${network}`, route.rateLimit);
  else if (route.method !== 'GET' && attempts > 0) await limitRate(platform, network, { attempts, seconds: 60 });
}

/** A request is checked for its origin, counted and authorized before its body is read. */
export function addRoute(
  app: FastifyInstance,
  platform: Platform,
  identifiers: readonly Identify[],
  route: Route,
): void {
  const { method, url, summary, access, bodyLimit, reply: replyShape } = route;
  const isRaw = 'contentType' in replyShape;
  const isDownload = method === 'GET' && isRaw && !replyShape.contentType.startsWith('text/event-stream');
  const inputs = Object.entries({ params: route.params, querystring: route.query, body: route.body });
  const scopes = new WeakMap<FastifyRequest, Scope>();

  app.route({
    method,
    url,
    bodyLimit,
    config: { access: access === 'open' ? access : ruleOf(access) },
    schema: {
      summary,
      ...Object.fromEntries(inputs.filter(([, schema]) => schema)),
      response: { ...(!isRaw && { '2xx': replyShape }), '4xx': errorReplySchema, '5xx': errorReplySchema },
    },
    async onRequest(request, reply) {
      reply.header('cache-control', 'no-store');
      if (method !== 'GET' && !route.allowCrossSite) refuseCrossSite(request);
      const check = async () => {
        await limitRoute(platform, route, request);
        if (access !== 'open') scopes.set(request, await authorize(platform, identifiers, access, { request, reply }));
      };
      await (route.queue ? route.queue.admit(check) : check());
    },
    async handler(request, reply) {
      const { params, query, body } = request;
      if (isRaw) reply.type(replyShape.contentType);
      const scope = scopes.get(request);
      const language = requestLanguage(request);
      const handle = () => route.handle({ platform, scope, params, query, body, language, request, reply });
      if (isDownload && scope) return downloadInTurn(handle, { holder: scope.actor.id });
      try {
        return await handle();
      } finally {
        releaseUploadBytes(request);
      }
    },
  });
}
