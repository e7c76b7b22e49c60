import type { Engine } from '../../engine/engine.js';
import type { Listening } from './hooks.js';
import type { Jobs } from './jobs/start-jobs.js';
import type { Store } from './store.js';

/** What a route works with. */
export interface Platform extends Store, Listening {
  engine: Engine;
  jobs: Jobs;
  /** Whether the models are loaded or given up on. */
  isReady(): boolean;
}
