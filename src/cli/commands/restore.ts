import type { Command } from 'commander';
import { restoreBackup } from '../../server/backup/restore-backup.js';
import { createLog } from '../../server/platform/log.js';
import { type DataOptions, settingsFor, withDataOption } from '../administer.js';

export function register(program: Command): void {
  withDataOption(program.command('restore <file>'))
    .description('restore a backup into a new data folder, or into the empty database at DATABASE_URL')
    .option('--keys <folder>', 'your copy of the keys (default: the data folder that the backup lies in)')
    .action(async (file: string, options: DataOptions & { keys?: string }) => {
      const settings = settingsFor(options);
      const key = await restoreBackup(settings, createLog(settings.LOG_LEVEL), file, options.keys);
      console.log(
        key
          ? `Restored. The key in ${key} opens it. Now run \`clauseway audit verify\`.`
          : `Restored, but no key was found for it. Put operator.key, audit-signing.key and any retired-keys folder in ${settings.DATA_DIR}, then run \`clauseway audit verify\`.`,
      );
    });
}
