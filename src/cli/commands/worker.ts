import type { Command } from 'commander';
import { createEngine } from '../../engine/create-engine.js';
import { startModels } from '../../engine/models/start-models.js';
import { readEngineSettings } from '../../engine/settings.js';
import { FEATURES } from '../../server/app.js';
import { createLog } from '../../server/platform/log.js';
import { checkWorkerSettings, startWorker } from '../../server/start-worker.js';
import { type DataOptions, settingsFor, withDataOption } from '../administer.js';
import { showModelProgress } from '../show-model-progress.js';
import { stopSignal } from '../stop-signal.js';

async function work(options: DataOptions): Promise<void> {
  const settings = settingsFor(options);
  checkWorkerSettings(settings);
  const engineSettings = readEngineSettings(process.env);
  const models = startModels(engineSettings, { onEvent: showModelProgress() });
  try {
    const engine = createEngine(engineSettings, models);
    const worker = await startWorker({ settings, engine, log: createLog(settings.LOG_LEVEL), features: FEATURES });
    const stopped = stopSignal();
    console.log(`The worker is taking jobs.${worker.metricsUrl ? `\n  Metrics:  ${worker.metricsUrl}` : ''}`);
    await stopped;
    await worker.close();
  } finally {
    await models.close();
  }
}

export function register(program: Command): void {
  withDataOption(program.command('worker'))
    .description('run background jobs from the PostgreSQL in DATABASE_URL, and serve no requests')
    .action(work);
}
