import { setTimeout as sleep } from 'node:timers/promises';
import { addDocument } from './actions.js';
import { underLoad } from './under-load.js';
import { waitUntil } from './wait-until.js';

const secondsSince = (start) => Math.round((performance.now() - start) / 100) / 10;

export async function killServers(soak) {
  const { site, ledger, random, kills } = soak;
  ledger.expectsCuts = true;
  return underLoad(soak, async (progress) => {
    let slowestStart = 0;
    for (let kill = 0; kill < kills; kill++) {
      await progress(4);
      await sleep(random.between(0, 700));
      const at = random.between(0, site.servers.length - 1);
      await site.servers[at].stop('SIGKILL');
      const killed = performance.now();
      await site.start(at);
      slowestStart = Math.max(slowestStart, secondsSince(killed));
    }
    for (const [at, server] of site.servers.entries()) {
      ledger.expect((await server.stop()) === 0, 'A server under load did not stop cleanly');
      await site.start(at);
    }
    return { kills, slowestStartSeconds: slowestStart };
  });
}

export async function restartDatabase(soak) {
  const { cluster } = soak.site;
  if (!cluster) return { skipped: 'the embedded database stops only with its server' };
  return underLoad(soak, async (progress) => {
    const secondsToResume = {};
    for (const mode of ['fast', 'immediate']) {
      await cluster.stop(mode);
      await sleep(soak.random.between(1000, 3000));
      await cluster.start();
      const started = performance.now();
      await progress(1);
      secondsToResume[mode] = secondsSince(started);
      await progress(5);
    }
    return { secondsToResume };
  });
}

export async function fillDisk(soak) {
  const { site, ledger } = soak;
  if (!site.disk.fill) return { skipped: 'no tmpfs could be mounted, which takes root on Linux' };
  const refusals = () => ledger.outcomes[503] ?? 0;
  return underLoad(soak, async () => {
    const before = refusals();
    site.disk.fill();
    // A table that cannot grow fails one statement, and a log that cannot grow stops the database. Big files bring
    // both about: each fits in the room that is given back, until the log needs another 16 MB segment.
    for (let round = 0; round < 6; round++) {
      await sleep(500);
      site.disk.free(6);
      await addDocument(ledger, site.team.reviewer, 'illustrated', 5_000_000);
      site.disk.fill();
    }
    await sleep(4000);
    site.disk.free();
    const freed = performance.now();
    // PostgreSQL gives up if its recovery finds no room either, and then its service manager starts it.
    const acknowledged = ledger.messages.size;
    await waitUntil('a message is acknowledged again', async () => {
      await site.cluster?.start();
      return ledger.messages.size > acknowledged;
    });
    ledger.expect(refusals() > before, 'The full disk refused nothing, so it tested nothing');
    return { refused: refusals() - before, secondsToResume: secondsSince(freed) };
  });
}
