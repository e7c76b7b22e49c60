import { Gauge, Registry } from 'prom-client';
import { MODEL_NAMES } from '../../../engine/models/model-manifest.js';
import { countJobs } from '../jobs/count-jobs.js';
import type { Platform } from '../platform.js';

/** The present state, read afresh for each scrape. A database that is down is a reading, and not a failure. */
export async function readGauges({ database, engine }: Platform): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name: `clauseway_${name}`, help, labelNames, registers: [registry] });

  const loaded = gauge('model_loaded', 'Whether a local model is in use.', ['model']);
  for (const model of MODEL_NAMES) loaded.set({ model }, Number(engine.models.state().status === 'ready'));

  const queues = await countJobs(database).catch(() => undefined);
  gauge('database_up', 'Whether the database answered this scrape.').set(queues ? 1 : 0);
  const jobs = gauge('jobs', 'Jobs that are due, running or failed within a day, on all nodes.', ['name', 'state']);
  const wait = gauge('job_wait_seconds', 'How long the first job in line has been due.', ['name']);
  for (const queue of queues ?? []) {
    const { name } = queue;
    for (const state of ['waiting', 'running', 'failed'] as const) jobs.set({ name, state }, queue[state]);
    wait.set({ name }, queue.waitSeconds);
  }
  return registry;
}
