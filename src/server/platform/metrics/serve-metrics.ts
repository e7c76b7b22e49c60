import type { AddressInfo } from 'node:net';
import { fastify } from 'fastify';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { urlOf } from '../http/url-of.js';
import type { Platform } from '../platform.js';
import { instruments } from './instruments.js';
import { readGauges } from './read-gauges.js';

export interface MetricsListener {
  /** Unset without METRICS_PORT. */
  url?: string;
  close(): Promise<void>;
}

/** On a port of its own, which no proxy for the app exposes by accident and which a worker can have too. */
export async function serveMetrics(platform: Platform): Promise<MetricsListener> {
  const { METRICS_HOST: host, METRICS_PORT: port } = platform.settings;
  if (port === undefined) return { close: async () => undefined };

  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess });
  const app = fastify({ forceCloseConnections: true });
  app.get('/healthz', async () => ({ status: 'ok' }));
  app.get('/metrics', async (_request, reply) => {
    const all = Registry.merge([instruments, await readGauges(platform), ofProcess]);
    return reply.type(all.contentType).send(await all.metrics());
  });
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another METRICS_PORT.`) : error;
  });
  const url = urlOf(host, (app.server.address() as AddressInfo).port);
  return { url: `${url}/metrics`, close: () => app.close() };
}
