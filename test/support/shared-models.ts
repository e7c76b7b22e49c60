import { startModels } from '../../src/engine/models/start-models.js';
import { readEngineSettings } from '../../src/engine/settings.js';

let models;

/** The real models, loaded once per test process. Never close them. */
export async function sharedModels() {
  models ??= startModels(readEngineSettings(process.env));
  await models.settled;
  if (models.state().status !== 'ready') throw new Error('The local models could not be loaded.');
  return models;
}

/** What the engine sees while the models download, or when they cannot be had. */
export async function missingModels() {
  const none = startModels(readEngineSettings({}), { only: [] });
  await none.settled;
  await none.close();
  return none;
}
