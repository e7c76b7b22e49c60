import { mkdir, rm, stat, statfs } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { ServerSettings } from '../platform/settings.js';
import type { Store } from '../platform/store.js';
import { installation } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { backupFolder, pathsIn, removePartFiles, STALE_AFTER_MS } from './part-files.js';
import { writeBackup } from './write-backup.js';

const KEPT = 7;
const HOUR_MS = 60 * 60 * 1000;
/** A little under the period, so that an hourly check does not drift an hour later each time. */
const DUE_AFTER_HOURS = { off: Infinity, daily: 23.5, weekly: 7 * 24 - 0.5 };
/** The folder is by default on the database's disk, which a backup must not fill. */
const SPARE_BYTES = 512 * 1024 * 1024;

export interface KeptBackup {
  name: string;
  bytes: number;
  at: string;
}

/** The newest first. Files that we did not name are neither listed nor pruned. */
export async function listBackups(settings: ServerSettings): Promise<KeptBackup[]> {
  const kept: KeptBackup[] = [];
  for (const path of await pathsIn(backupFolder(settings))) {
    const file = /^clauseway-\d.*Z\.backup$/.test(basename(path)) && (await stat(path).catch(() => undefined));
    if (file) kept.unshift({ name: basename(path), bytes: file.size, at: file.mtime.toISOString() });
  }
  return kept;
}

async function requireRoom({ database }: Store, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const [size] = await database.withConnection((connection) =>
    connection.query<{ bytes: number }>('SELECT pg_database_size(current_database()) AS bytes'),
  );
  const { bavail, bsize } = await statfs(folder);
  const needed = Math.round((size?.bytes ?? 0) * 1.2) + SPARE_BYTES;
  if (bavail * bsize < needed) {
    throw new Error(`A backup needs ${Math.ceil(needed / 1e6)} MB free in ${folder}. Make room, or set BACKUP_DIR.`);
  }
}

const record = (store: Store, outcome: Partial<typeof installation.$inferInsert>): Promise<unknown> =>
  acrossTenants(store, 'operator', (db) => db.update(installation).set(outcome));

/** Writes a backup into the backup folder and returns its path. Old ones go only once the new one is verified. */
export async function takeBackup(store: Store, signal?: AbortSignal): Promise<string> {
  const [folder, now] = [backupFolder(store.settings), new Date()];
  const path = join(folder, `clauseway-${now.toISOString().replaceAll(':', '')}.backup`);
  try {
    await requireRoom(store, folder);
    await record(store, { backupBytes: await writeBackup(store, path, signal), backedUpAt: now, backupFault: null });
  } catch (error) {
    if (!signal?.aborted) await record(store, { backupFault: (error as Error).message }).catch(() => undefined);
    throw error;
  }
  for (const { name } of (await listBackups(store.settings)).slice(KEPT)) await rm(join(folder, name), { force: true });
  return path;
}

export async function takeBackupIfDue(store: Store, signal?: AbortSignal): Promise<void> {
  await removePartFiles(store.settings, STALE_AFTER_MS);
  const [state] = await acrossTenants(store, 'operator', (db) => db.select().from(installation));
  const hours = (Date.now() - (state?.backedUpAt?.getTime() ?? 0)) / HOUR_MS;
  if (state && hours >= DUE_AFTER_HOURS[state.backupSchedule]) await takeBackup(store, signal);
}
