import type { Feature } from '../platform/feature.js';
import { removePartFiles, STALE_AFTER_MS } from './part-files.js';
import { takeBackup, takeBackupIfDue } from './take-backup.js';
import { listWaitingJobs } from './waiting-jobs.js';
import { writeBackup } from './write-backup.js';

export const backupFeature = {
  jobs: [
    { name: 'back-up', schedule: '17 * * * *', run: (store, _data, stopping) => takeBackupIfDue(store, stopping) },
  ],
  // The embedded database has one server, so at its start no backup can still be under way.
  setUp: ({ settings, database, log }) =>
    removePartFiles(settings, database.kind === 'embedded' ? 0 : STALE_AFTER_MS).catch((err) =>
      log.warn({ err }, 'Unfinished backups could not be removed'),
    ),
  commands: {
    async 'backup-with-jobs'(store, path) {
      // Jobs first: what a job names is then sure to be in the snapshot.
      const waiting = await listWaitingJobs(store);
      await writeBackup(store, String(path));
      return waiting;
    },
    async backup(store, path) {
      if (typeof path !== 'string') return takeBackup(store);
      await writeBackup(store, path);
      return path;
    },
  },
} satisfies Feature;
