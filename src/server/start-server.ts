import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Engine } from '../engine/engine.js';
import { warmUp } from '../engine/warm-up.js';
import { answerCommand } from './platform/admin/admin-channel.js';
import type { Feature } from './platform/feature.js';
import { listenersOf } from './platform/hooks.js';
import { createHttpServer } from './platform/http/create-http-server.js';
import { urlOf } from './platform/http/url-of.js';
import { startJobs } from './platform/jobs/start-jobs.js';
import type { Log } from './platform/log.js';
import { serveMetrics } from './platform/metrics/serve-metrics.js';
import { openStore } from './platform/open-store.js';
import type { Platform } from './platform/platform.js';
import type { ServerSettings } from './platform/settings.js';
import { startTending } from './platform/tend-memory.js';

export interface ServerParts {
  settings: ServerSettings;
  engine: Engine;
  log: Log;
  features: readonly Feature[];
}

export interface RunningServer {
  url: string;
  metricsUrl?: string;
  platform: Platform;
  /** Resolves when /readyz starts to answer 200. */
  ready: Promise<void>;
  /** Finishes the requests and jobs under way, then closes the database. The engine is the caller's to close. */
  close(): Promise<void>;
}

const GRACE_MILLISECONDS = 15_000;

async function listen(app: FastifyInstance, { HOST: host, PORT: port }: ServerSettings): Promise<string> {
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? new Error(`Port ${port} is in use. Choose another with --port or PORT.`)
      : error;
  });
  return urlOf(host, (app.server.address() as AddressInfo).port);
}

async function stopListening(app: FastifyInstance): Promise<void> {
  // A connection that was busy at the start would otherwise be kept alive after its reply.
  const sweep = setInterval(() => app.server.closeIdleConnections(), 100);
  const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MILLISECONDS);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function startServer({ settings, engine, log, features }: ServerParts): Promise<RunningServer> {
  if (!settings.RUN_JOBS && !settings.DATABASE_URL) {
    throw new Error('RUN_JOBS=false needs PostgreSQL in DATABASE_URL: no worker can open the embedded database.');
  }
  // The indexes are built while the database opens.
  const warm = warmUp(engine).catch((err) => log.warn({ err }, 'Warming up failed; the first answers will be slower'));
  const { store, lock, close: closeStore } = await openStore(settings, log);
  const closers = [closeStore];
  const close = async () => {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  };
  try {
    const declaredJobs = features.flatMap((feature) => feature.jobs ?? []);
    const jobs = await startJobs(store, declaredJobs);
    closers.push(jobs.stop);

    let isReady = false;
    const platform: Platform = { ...store, ...listenersOf(features), engine, jobs, isReady: () => isReady };
    const app = await createHttpServer(platform, features);
    closers.push(() => stopListening(app));
    closers.push(startTending(platform, features, { opensAhead: true }));
    const metrics = await serveMetrics(platform);
    closers.push(metrics.close);
    if (settings.RUN_JOBS) await jobs.work(platform, declaredJobs);
    lock?.accept((socket) => void answerCommand(socket, store, features));
    const url = await listen(app, settings);

    const ready = warm.then(() => {
      isReady = true;
    });
    return { url, metricsUrl: metrics.url, platform, ready, close };
  } catch (error) {
    await close();
    throw error;
  }
}
