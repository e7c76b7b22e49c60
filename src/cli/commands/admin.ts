import type { Command } from 'commander';
import type { AccountRecord } from '../../server/accounts/find-account.js';
import { administer, type DataOptions, withDataOption } from '../administer.js';

async function list(options: DataOptions): Promise<void> {
  for (const account of await administer<AccountRecord[]>(options, 'list-accounts')) {
    const { email, roles, organizationName, organizationId } = account;
    console.log([email, roles.join(',') || '-', organizationName, organizationId].join('\t'));
  }
}

async function recover(email: string, options: DataOptions & { twoFactor?: boolean }): Promise<void> {
  const link = await administer<string>(options, 'recover-account', { email, twoFactor: options.twoFactor });
  if (options.twoFactor) console.error('The authenticator and its recovery codes are removed.');
  console.error('This link sets a new password. It works once, for an hour:');
  console.log(link);
}

export function register(program: Command): void {
  const admin = program.command('admin').description('list accounts, and let a locked-out owner back in');
  withDataOption(admin.command('list')).description('print every account with its roles and organisation').action(list);
  withDataOption(admin.command('recover <email>'))
    .description('print a password reset link, and lift the limits on failed sign-ins')
    .option('--two-factor', 'also remove the authenticator, if it and the recovery codes are lost')
    .action(recover);
  withDataOption(admin.command('owner-link'))
    .description('print a link that makes the first organisation and its owner')
    .action(async (options: DataOptions) => console.log(await administer<string>(options, 'owner-link')));
}
