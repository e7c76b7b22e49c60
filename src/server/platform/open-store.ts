import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type FolderLock, lockDataFolder } from './admin/lock-data-folder.js';
import { connectPostgres } from './db/connect-postgres.js';
import type { Database } from './db/database.js';
import { migrate, readMigrations } from './db/migrate.js';
import { openPglite } from './db/open-pglite.js';
import { queriesOn } from './db/run-transaction.js';
import { moveRowFiles } from './files/move-row-files.js';
import { openRootKeys, readRootKeys } from './keys/open-root-keys.js';
import type { Log } from './log.js';
import type { ServerSettings } from './settings.js';
import type { Store } from './store.js';

export interface OpenedStore {
  store: Store;
  /** Held for the embedded database only: any number of processes may share PostgreSQL. */
  lock?: FolderLock;
  close(): Promise<void>;
}

/** Opens the database as it is, without migrating it or asking for a key. */
export async function openDatabase(
  settings: ServerSettings,
  log: Log,
): Promise<Omit<OpenedStore, 'store'> & { database: Database }> {
  if (settings.DATABASE_URL) {
    const database = await connectPostgres(settings.DATABASE_URL, settings.DATABASE_POOL_SIZE, log);
    return { database, close: () => database.close() };
  }
  mkdirSync(settings.DATA_DIR, { recursive: true, mode: 0o700 });
  const lock = await lockDataFolder(settings.DATA_DIR);
  try {
    const database = await openPglite(join(settings.DATA_DIR, 'database'), log);
    return { database, lock, close: () => database.close().then(() => lock.release()) };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

/** Opens the database, brings it up to date and checks the operator's key. */
export async function openStore(settings: ServerSettings, log: Log): Promise<OpenedStore> {
  const { database, lock, close } = await openDatabase(settings, log);
  try {
    await migrate(database, readMigrations(), {
      '0014-file-store.sql': (connection) =>
        moveRowFiles(connection, () => readRootKeys(queriesOn(connection), settings)),
    });
    return { store: { settings, log, database, keys: await openRootKeys(database, settings) }, lock, close };
  } catch (error) {
    await close();
    throw error;
  }
}
