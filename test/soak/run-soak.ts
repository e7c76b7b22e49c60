import { Command, InvalidArgumentError, Option } from 'commander';
import { fillDisk, killServers, restartDatabase } from './break-things.js';
import { checkAftermath } from './check-aftermath.js';
import { createLedger } from './create-ledger.js';
import { cutLargeFiles } from './cut-large-files.js';
import { explainHang } from './explain-hang.js';
import { install } from './install.js';
import { disconnectClients, failProvider } from './misbehave.js';
import { flood, reviewBesideChat } from './overload.js';
import { seededRandom } from './seeded-random.js';
import { findPostgres } from './start-cluster.js';

/** Those that leave leases behind come first, so that these run out during the others. */
const SCENARIOS = {
  kill: killServers,
  'large-files': cutLargeFiles,
  restart: restartDatabase,
  disk: fillDisk,
  provider: failProvider,
  disconnect: disconnectClients,
  overload: flood,
  'long-review': reviewBesideChat,
};

function wholeNumber(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

const program = new Command('npm run soak --')
  .description('Breaks an installation of its own under load, and checks that nothing was lost. See docs/limits.md.')
  .argument('[scenarios...]', `any of ${Object.keys(SCENARIOS).join(', ')}; by default all`)
  .addOption(new Option('--database <kind>', 'by default one after the other').choices(['embedded', 'postgres']))
  .option('--seed <number>', 'picks the pauses, the victims and the decisions', wholeNumber, 1)
  .option('--kills <number>', 'how often a server is killed', wholeNumber, 20)
  .option('--megabytes <number>', 'the size of the large files, at most 26', wholeNumber, 25)
  .option('--pages <number>', 'the length of the long review', wholeNumber, 50)
  .parse();
const { database: only, ...options } = program.opts();
const unknown = program.args.find((name) => !Object.hasOwn(SCENARIOS, name));
if (unknown) program.error(`There is no scenario "${unknown}". Choose from ${Object.keys(SCENARIOS).join(', ')}.`);
const chosen = Object.entries(SCENARIOS).filter(([name]) => program.args.length === 0 || program.args.includes(name));

const removers = [];
async function removeAll() {
  for (const remove of removers.splice(0).reverse()) await remove();
}
let leaving;
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    leaving ??= removeAll().finally(() => process.exit(1));
  });
}

function report(site, { faults, unsettled, outcomes }) {
  console.error(site.output());
  console.log(`Replies so far: ${JSON.stringify(outcomes)}`);
  for (const fault of new Set(unsettled)) console.log(`Still waiting: ${fault}`);
  for (const fault of new Set(faults)) console.log(`✗ ${fault}`);
}

async function soakOn(database) {
  const site = await install(database, (remove) => removers.push(remove));
  const ledger = createLedger(() => explainHang(site));
  // Also when the run is interrupted.
  let hasPassed = false;
  removers.push(() => hasPassed || report(site, ledger));
  ledger.tenants.push({ name: 'The organisation', client: site.team.asker });
  async function step(name, work) {
    const started = Date.now();
    const figures = await work({ ...options, site, ledger, random: seededRandom(`${options.seed} ${name}`) });
    console.log(
      JSON.stringify({ database, step: name, seconds: Math.round((Date.now() - started) / 1000), ...figures }),
    );
    ledger.expectsCuts = false;
    await site.ready();
  }

  try {
    for (const [name, scenario] of chosen) await step(name, scenario);
    await step('check', checkAftermath);
  } catch (error) {
    ledger.faults.push(`${error.stack}\n${await ledger.explainOnce()}`);
  }
  hasPassed = ledger.faults.length === 0;
  if (hasPassed) console.log(`✓ ${database}: nothing lost, wrongly charged or stuck, and every chain verifies`);
  return hasPassed;
}

let isSound = true;
for (const database of only ? [only] : ['embedded', 'postgres']) {
  if (database === 'postgres' && !findPostgres()) {
    console.log('Skipped PostgreSQL: initdb was not found.');
    isSound &&= !only;
  } else isSound = (await soakOn(database).finally(removeAll)) && isSound;
}
await leaving;
// A client that was given up on may still be waiting.
process.exit(isSound ? 0 : 1);
