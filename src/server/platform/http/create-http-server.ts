import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import { type FastifyBaseLogger, type FastifyInstance, fastify, LogController } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { Feature } from '../feature.js';
import { requestSeconds } from '../metrics/instruments.js';
import type { Platform } from '../platform.js';
import { addRoute } from './add-route.js';
import { allowFraming } from './allow-framing.js';
import { replyWithError } from './reply-with-error.js';
import { serveWebApp } from './serve-web-app.js';
import { warnIfSlow } from './warn-if-slow.js';

const MAX_JSON_BYTES = 128 * 1024;

const CONTENT_SECURITY_POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  // Radix positions its overlays and locks scrolling with inline styles.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:', 'blob:'],
  fontSrc: ["'self'", 'data:'],
  mediaSrc: ["'self'", 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'self'"],
};

/** The page sends a JSON header on some calls that have no body. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body ? parse(request, body, done) : done(null, undefined),
  );
}

export async function createHttpServer(platform: Platform, features: readonly Feature[]): Promise<FastifyInstance> {
  const app = fastify({
    loggerInstance: platform.log as FastifyBaseLogger,
    // Fastify's own request log holds the address and the query string.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: MAX_JSON_BYTES,
    requestTimeout: 120_000,
    // A request that arrives on an open connection during a shutdown is served. Fastify's own 503 has no Retry-After.
    return503OnClosing: false,
    trustProxy: platform.settings.TRUSTED_PROXIES ?? false,
    frameworkErrors: replyWithError,
  });
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(replyWithError);
  acceptEmptyJson(app);

  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access) throw new Error(`${method} ${url} has no access rule: add it with defineRoute.`);
  });
  app.addHook('onRequest', async (request, reply) => {
    reply.header('x-request-id', request.id);
    warnIfSlow(request, reply);
  });
  app.addHook('onResponse', async ({ log, method, routeOptions: { url: route } }, reply) => {
    requestSeconds.observe({ method, route: route ?? 'other', status: reply.statusCode }, reply.elapsedTime / 1000);
    // Every open page asks for its viewer every few seconds, which would drown the rest.
    if (!route?.startsWith('/api/') || (route === '/api/auth/viewer' && reply.statusCode === 200)) return;
    log.info({ method, route, status: reply.statusCode, milliseconds: Math.round(reply.elapsedTime) }, 'Request');
  });

  await app.register(helmet, { contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY } });
  allowFraming(app, platform, features);
  await app.register(cookie);
  await app.register(multipart);
  await serveWebApp(app, platform.engine.knowledge);

  const identifiers = features.flatMap((feature) => feature.identify ?? []);
  for (const feature of features) {
    await app.register(async (scoped) => {
      await feature.setUp?.(platform, scoped);
      for (const route of feature.routes ?? []) addRoute(scoped, platform, identifiers, route);
    });
  }
  return app;
}
