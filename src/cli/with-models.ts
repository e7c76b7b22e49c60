import type { ModelName } from '../engine/models/model-manifest.js';
import type { Models } from '../engine/models/models.js';
import { startModels } from '../engine/models/start-models.js';
import { type EngineSettings, readEngineSettings } from '../engine/settings.js';
import { showModelProgress } from './show-model-progress.js';

/** Runs a command once the models it needs are loaded, and stops them afterwards. Throws if they cannot be had. */
export async function withModels(
  needed: readonly ModelName[],
  run: (models: Models, settings: EngineSettings) => Promise<void>,
): Promise<void> {
  const settings = readEngineSettings(process.env);
  const models = startModels(settings, { only: needed, onEvent: showModelProgress({ failures: false }) });
  try {
    await models.ready();
    await run(models, settings);
  } finally {
    await models.close();
  }
}
