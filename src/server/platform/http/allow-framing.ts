import type { FastifyInstance } from 'fastify';
import type { Feature } from '../feature.js';
import type { Store } from '../store.js';

/** Widens the security headers, which must be set by now, for a page that a feature lets other sites frame. */
export function allowFraming(app: FastifyInstance, store: Store, features: readonly Feature[]): void {
  app.addHook('onRequest', async ({ url }, { raw }) => {
    const origins = (await Promise.all(features.map((feature) => feature.frameAncestors?.(store, url) ?? []))).flat();
    if (origins.length === 0) return;
    const policy = String(raw.getHeader('content-security-policy'));
    const widened = policy.replace(/frame-ancestors[^;]*/, (directive) => [directive, ...origins].join(' '));
    raw.setHeader('content-security-policy', widened).removeHeader('x-frame-options');
  });
}
