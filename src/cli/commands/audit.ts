import { readFile, writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import type { ChainVerdict } from '../../contract/audit.js';
import { type PackVerdict, verifyPack } from '../../engine/pack/verify-pack.js';
import { verifyExport } from '../../server/audit/verify-export.js';
import { administer, type DataOptions, withDataOption } from '../administer.js';

type Verdict = ChainVerdict & { tenantId: string };

const FAULTS: Record<NonNullable<ChainVerdict['fault']>, string> = {
  altered: 'it was altered',
  missing: 'it is missing or out of order',
  rewritten: 'it or a later entry was changed and the chain rehashed, which a signed checkpoint contradicts',
  cut: 'it and all later entries are gone',
  signature: 'no valid signature by this key vouches for it',
};

function report(verdicts: Verdict[]): void {
  for (const { tenantId, verified, signedUpTo, fault, firstBad } of verdicts) {
    const sound = `${verified} entries verified, signed up to entry ${signedUpTo}`;
    console.log(`${tenantId}: ${fault ? `BROKEN at entry ${firstBad}: ${FAULTS[fault]}` : sound}`);
  }
  if (verdicts.length === 0) console.log('The audit log is empty.');
  if (verdicts.some(({ fault }) => fault)) process.exitCode = 1;
}

const FILE_FAULTS: Record<PackVerdict['faults'][number]['fault'], string> = {
  altered: 'it does not match its hash',
  missing: 'it is missing',
  unlisted: 'the manifest does not list it',
  unsigned: 'the audit log does not hold its hash',
};

/** Returns the pack's audit log. */
function reportPack(zip: Buffer): string {
  const { checked, faults, auditLog } = verifyPack(zip);
  for (const { path, fault } of faults) console.log(`${JSON.stringify(path)}: BROKEN: ${FILE_FAULTS[fault]}`);
  if (faults.length > 0) process.exitCode = 1;
  else console.log(`${checked} files match their hashes, and the audit log holds the manifest's.`);
  return auditLog;
}

async function verify(file: string | undefined, options: DataOptions & { publicKey?: string }): Promise<void> {
  if (!file) return report(await administer<Verdict[]>(options, 'verify-audit'));
  const bytes = await readFile(file);
  const log = bytes.toString('latin1', 0, 2) === 'PK' ? reportPack(bytes) : bytes.toString();
  const verdict = await verifyExport(log, options.publicKey);
  report([verdict]);
  if (!options.publicKey)
    console.log(`Signed with the key ${verdict.publicKey}. Compare it with the operator's, or pass --public-key.`);
}

export function register(program: Command): void {
  const audit = program.command('audit').description('check, sign and export the audit log');
  const subcommand = (name: string, description: string): Command =>
    withDataOption(audit.command(name).description(description));

  subcommand('verify [export]', 'check the live log, or offline an export or a pack (.zip), and name what is broken')
    .option('--public-key <key>', 'the key that must have signed the export')
    .action(verify);
  subcommand('checkpoint', 'sign the end of every chain now, as the server does each hour').action(
    async (options: DataOptions) => {
      await administer(options, 'sign-audit');
      report(await administer<Verdict[]>(options, 'verify-audit'));
    },
  );
  subcommand('export <file>', "write an organisation's log with its signed checkpoints")
    .requiredOption('--org <id>', 'the organisation')
    .action(async (file: string, options: DataOptions & { org: string }) => {
      await writeFile(file, await administer<string>(options, 'export-audit', { organizationId: options.org }));
    });
  subcommand('key', 'print the public key that checkpoints are signed with').action(async (options: DataOptions) => {
    console.log(await administer(options, 'audit-public-key'));
  });
}
