import { join } from 'node:path';
import { FEATURES } from './app.js';
import { verifyEveryChain } from './audit/tend-chains.js';
import { withPartFile } from './backup/part-files.js';
import { restoreBackup } from './backup/restore-backup.js';
import { queueAgain, type WaitingJob } from './backup/waiting-jobs.js';
import { connectToHolder } from './platform/admin/lock-data-folder.js';
import { createLog } from './platform/log.js';
import { openStore } from './platform/open-store.js';
import type { ServerSettings } from './platform/settings.js';
import { runAdminCommand } from './run-admin-command.js';

export interface Copy {
  /** Then whatever the server stores from now on is missing from the copy. */
  wasRunning: boolean;
  jobs: number;
  chains: Awaited<ReturnType<typeof verifyEveryChain>>;
}

/** Copies the embedded database in DATA_DIR into the empty one at DATABASE_URL, and checks the copy with the keys. */
export async function copyToPostgres(settings: ServerSettings): Promise<Copy> {
  const embedded = { ...settings, DATABASE_URL: undefined };
  const log = createLog(settings.LOG_LEVEL);
  const holder = await connectToHolder(settings.DATA_DIR);
  holder?.destroy();

  const waiting = await withPartFile(settings, join(settings.DATA_DIR, 'copy'), async (snapshot) => {
    const jobs = await runAdminCommand(embedded, { command: 'backup-with-jobs', input: snapshot });
    await restoreBackup(settings, log, snapshot);
    return jobs as WaitingJob[];
  });

  const { store, close } = await openStore(settings, log);
  try {
    const declared = FEATURES.flatMap((feature) => feature.jobs ?? []);
    const jobs = await queueAgain(store, declared, waiting);
    return { wasRunning: Boolean(holder), jobs, chains: await verifyEveryChain(store) };
  } finally {
    await close();
  }
}
