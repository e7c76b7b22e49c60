import { setTimeout as sleep } from 'node:timers/promises';
import { addDocument, ask, askRisky, askStreamed, decide, review } from './actions.js';
import { addEntry, importRisks } from './keep-registers.js';
import { seededRandom } from './seeded-random.js';
import { waitUntil } from './wait-until.js';

/** A visitor gets the cookie before writing: one that came with a lost reply would leave data that nobody can check. */
export async function addVisitor({ site, ledger }, url = undefined) {
  const visitor = site.client(url);
  await visitor.usage();
  ledger.tenants.push({ name: `Visitor ${ledger.tenants.length}`, client: visitor });
  return visitor;
}

/** Runs `disturb` while eight clients ask, stream, review, upload, decide and keep registers. It may wait for so many more successes. */
export async function underLoad(soak, disturb) {
  const { site, ledger } = soak;
  const { asker, reviewer } = site.team;
  const [plain, streaming, reviewing] = await Promise.all([1, 2, 3].map(() => addVisitor(soak)));
  const clients = [
    [200, () => ask(ledger, plain)],
    [200, () => askStreamed(ledger, streaming)],
    [1500, (random) => review(ledger, random.pick([reviewing, asker, asker]))],
    [300, () => askRisky(ledger, asker)],
    [300, (random) => decide(ledger, site.team, random.pick(['approved', 'rejected']))],
    // No faster than one thread reads them, or the check would wait for a backlog that grows with the run.
    [4000, (random) => addDocument(ledger, reviewer, `policy-${random.between(1, 30)}`)],
    [1500, (random) => addEntry(ledger, asker, random)],
    [8000, () => importRisks(ledger, asker)],
  ];

  let isOver = false;
  let running = clients.length;
  for (const [at, [longestPause, act]] of clients.entries()) {
    const random = seededRandom(`${soak.seed} client ${at}`);
    void (async () => {
      while (!isOver) {
        await act(random).catch((error) => ledger.faults.push(`A client failed: ${error.stack}`));
        await sleep(random.between(50, longestPause));
      }
      running -= 1;
    })();
  }

  async function progress(more) {
    const target = ledger.messages.size + more;
    await waitUntil(`${more} more messages are acknowledged`, () => ledger.messages.size >= target);
  }
  try {
    await progress(5);
    const figures = await disturb(progress);
    await progress(5);
    return figures;
  } finally {
    isOver = true;
    await waitUntil('every request has ended', () => running === 0);
  }
}
