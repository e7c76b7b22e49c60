import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Store } from '../platform/store.js';
import { installation } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { writeBackup } from './write-backup.js';

const KEPT = 7;
const HOUR_MS = 60 * 60 * 1000;
/** A little under the period, so that an hourly check does not drift an hour later each time. */
const DUE_AFTER_HOURS = { off: Infinity, daily: 23.5, weekly: 7 * 24 - 0.5 };

export const backupFolder = ({ settings }: Store): string => settings.BACKUP_DIR ?? join(settings.DATA_DIR, 'backups');

/** Writes a backup into the backup folder, keeps the newest few, and returns its path. */
export async function takeBackup(store: Store): Promise<string> {
  const [folder, now] = [backupFolder(store), new Date()];
  const path = join(folder, `clauseway-${now.toISOString().replaceAll(':', '')}.backup`);
  await writeBackup(store, path);
  await acrossTenants(store, 'operator', (db) => db.update(installation).set({ backedUpAt: now }));
  const ours = (await readdir(folder)).filter((name) => /^clauseway-\d.*Z\.backup$/.test(name)).sort();
  for (const name of ours.slice(0, -KEPT)) await rm(join(folder, name));
  return path;
}

export async function takeBackupIfDue(store: Store): Promise<void> {
  const [state] = await acrossTenants(store, 'operator', (db) => db.select().from(installation));
  const hours = (Date.now() - (state?.backedUpAt?.getTime() ?? 0)) / HOUR_MS;
  if (state && hours >= DUE_AFTER_HOURS[state.backupSchedule]) await takeBackup(store);
}
