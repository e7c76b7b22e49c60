import { startModels } from '../../src/engine/models/start-models.js';
import { readEngineSettings } from '../../src/engine/settings.js';

let models;

/** The real models, loaded once per test process. Never close them. */
export async function sharedModels() {
  models ??= startModels(readEngineSettings(process.env));
  await models.ready();
  return models;
}

/** The real models, with a tagger that fails. */
export async function failingTagger() {
  return { ...(await sharedModels()), tag: () => Promise.reject(new Error('out of memory')) };
}
