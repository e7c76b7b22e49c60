import { resolve } from 'node:path';
import type { Command } from 'commander';
import { administer, type DataOptions, withDataOption } from '../administer.js';

export function register(program: Command): void {
  withDataOption(program.command('backup [file]'))
    .description('write a backup of the database; by default into the backup folder')
    .action(async (file: string | undefined, options: DataOptions) => {
      console.log(`Wrote ${await administer(options, 'backup', file && resolve(file))}`);
      console.log(
        'It holds no key. Keep operator.key, audit-signing.key and any retired-keys folder too, somewhere else.',
      );
    });
}
