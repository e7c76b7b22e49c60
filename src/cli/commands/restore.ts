import type { Command } from 'commander';
import { restoreBackup } from '../../server/backup/restore-backup.js';
import { createLog } from '../../server/platform/log.js';
import { type DataOptions, settingsFor, withDataOption } from '../administer.js';

export function register(program: Command): void {
  withDataOption(program.command('restore <file>'))
    .description('restore a backup into a new data folder, or into the empty database at DATABASE_URL')
    .action(async (file: string, options: DataOptions) => {
      const settings = settingsFor(options);
      await restoreBackup(settings, createLog(settings.LOG_LEVEL), file);
      console.log(
        `Restored. Put operator.key and audit-signing.key in ${settings.DATA_DIR}, then run \`clauseway audit verify\`.`,
      );
    });
}
