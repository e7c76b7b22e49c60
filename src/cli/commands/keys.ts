import type { Command } from 'commander';
import type { Rotation } from '../../server/keys/feature.js';
import { retiredKeysFolder } from '../../server/platform/keys/retired-keys.js';
import { administer, type DataOptions, settingsFor, withDataOption } from '../administer.js';

async function rotate(options: DataOptions & { operatorKey?: boolean }): Promise<void> {
  const { tenants, values } = await administer<Rotation>(options, 'rotate-tenant-keys');
  console.log(`${tenants} tenant(s) have a new key; ${values} value(s) were re-encrypted and the old keys destroyed.`);
  if (!options.operatorKey) return;

  const path = await administer<string>(options, 'rotate-operator-key');
  console.log(
    `The new operator key is in ${path}. The old one, which opens earlier backups, is in ${retiredKeysFolder(path)}. Add both to your copy of the keys.`,
  );
  if (settingsFor(options).OPERATOR_KEY)
    console.log('Set OPERATOR_KEY to it on every server before the next start, then delete the file.');
}

export function register(program: Command): void {
  const keys = program.command('keys').description('manage the encryption keys');
  withDataOption(keys.command('rotate'))
    .description("replace every tenant's key and re-encrypt their data; if it is interrupted, run it again to resume")
    .option('--operator-key', "replace the operator's key too")
    .action(rotate);
}
