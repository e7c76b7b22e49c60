import type { Database } from './db/database.js';
import type { RootKeys } from './keys/open-root-keys.js';
import type { Log } from './log.js';
import type { ServerSettings } from './settings.js';

/** The database and its keys: all that an administrative command needs. */
export interface Store {
  settings: ServerSettings;
  log: Log;
  database: Database;
  keys: RootKeys;
}
