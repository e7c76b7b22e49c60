import { MAY_SPLIT_SIGNING_KEY, maySplitSigningKey } from './audit/signing-key.js';
import { listenersOf } from './platform/hooks.js';
import { startJobs } from './platform/jobs/start-jobs.js';
import { serveMetrics } from './platform/metrics/serve-metrics.js';
import { openStore } from './platform/open-store.js';
import type { Platform } from './platform/platform.js';
import type { ServerSettings } from './platform/settings.js';
import { startTending } from './platform/tend-memory.js';
import type { ServerParts } from './start-server.js';

export interface RunningWorker {
  metricsUrl?: string;
  /** Finishes the jobs under way, then closes the database. The engine is the caller's to close. */
  close(): Promise<void>;
}

/** Call it before the models start, so that a refusal does not wait for their download. */
export function checkWorkerSettings(settings: ServerSettings): void {
  if (!settings.DATABASE_URL) {
    throw new Error('A worker needs PostgreSQL in DATABASE_URL. On the embedded database, the server runs the jobs.');
  }
  if (maySplitSigningKey(settings)) throw new Error(MAY_SPLIT_SIGNING_KEY);
}

/** Takes jobs from PostgreSQL, beside any number of servers and other workers, and serves no requests. */
export async function startWorker({ settings, engine, log, features }: ServerParts): Promise<RunningWorker> {
  const { store, close: closeStore } = await openStore(settings, log);
  const closers = [closeStore];
  const close = async () => {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  };
  try {
    const declaredJobs = features.flatMap((feature) => feature.jobs ?? []);
    const jobs = await startJobs(store, declaredJobs);
    closers.push(jobs.stop);

    const platform: Platform = { ...store, ...listenersOf(features), engine, jobs, isReady: () => true };
    closers.push(startTending(platform, features, { opensAhead: false }));
    const metrics = await serveMetrics(platform);
    closers.push(metrics.close);
    await jobs.work(platform, declaredJobs);
    return { metricsUrl: metrics.url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
