import type { Command } from 'commander';
import { copyToPostgres } from '../../server/copy-to-postgres.js';
import { type DataOptions, requireEmbedded, settingsFor, withDataOption } from '../administer.js';

async function copy(options: DataOptions): Promise<void> {
  const settings = settingsFor(options);
  if (!settings.DATABASE_URL) throw new Error('Set DATABASE_URL to the empty PostgreSQL database to copy into.');
  requireEmbedded(settings);

  const { wasRunning, jobs, chains } = await copyToPostgres(settings);
  const entries = chains.reduce((sum, { verified }) => sum + verified, 0);
  console.log(`Copied ${chains.length} tenant(s) and ${jobs} waiting job(s); ${entries} audit entries verify.`);
  if (wasRunning) console.log('The server is still running: what it stores from now on is not in the copy.');
  console.log(`Start with this DATABASE_URL and the keys of ${settings.DATA_DIR}. The embedded database is kept.`);

  const broken = chains.filter(({ fault }) => fault).length;
  if (broken > 0)
    throw new Error(`${broken} audit chain(s) are broken. Run \`clauseway audit verify\` on both databases.`);
}

export function register(program: Command): void {
  const db = program.command('db').description('move the database');
  withDataOption(db.command('copy'))
    .description('copy the embedded database into the empty PostgreSQL database at DATABASE_URL, and verify the copy')
    .action(copy);
}
