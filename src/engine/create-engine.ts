import type { Engine } from './engine.js';
import { loadKnowledge } from './knowledge/knowledge.js';
import type { Models } from './models/models.js';
import type { EngineSettings } from './settings.js';

export function createEngine(settings: EngineSettings, models: Models): Engine {
  return { settings, models, knowledge: loadKnowledge() };
}
