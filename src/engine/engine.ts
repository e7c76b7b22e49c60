import type { Knowledge } from './knowledge/knowledge.js';
import type { Models } from './models/models.js';
import type { EngineSettings } from './settings.js';

/** What answering and reviewing work with. It holds nothing about any user. */
export interface Engine {
  settings: EngineSettings;
  models: Models;
  knowledge: Knowledge;
}
