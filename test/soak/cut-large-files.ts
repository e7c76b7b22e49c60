import { setTimeout as sleep } from 'node:timers/promises';
import { addDocument, sha256 } from './actions.js';

const CUTS = 2;

/** Kills every server just after a large upload, in the middle of some, and in the middle of a download. */
export async function cutLargeFiles({ site, ledger, random, megabytes }) {
  const { reviewer } = site.team;
  const upload = (name) => addDocument(ledger, reviewer, name, megabytes * 1_000_000);
  async function killDuring(work) {
    await Promise.all(site.servers.map((server) => server.stop('SIGKILL')));
    await work;
    await Promise.all(site.servers.map((_, at) => site.start(at)));
    await site.ready();
  }

  ledger.expectsCuts = true;
  const started = performance.now();
  const id = await upload('large');
  const milliseconds = Math.round(performance.now() - started);
  if (!id) throw new Error('A large upload was refused with nothing broken.');
  await killDuring();

  let cut = 0;
  for (let round = 0; round < CUTS; round++) {
    const uploading = upload(`large-${round}`);
    await sleep((milliseconds * random.between(30, 80)) / 100);
    await killDuring(uploading);
    if (!(await uploading)) cut += 1;
  }

  const cookie = [...reviewer.cookies].map((pair) => pair.join('=')).join('; ');
  const response = await fetch(`${reviewer.url}/api/library/versions/${id}/file`, { headers: { cookie } });
  ledger.expect(response.ok, `A large download gave ${response.status}`);
  const downloading = response.arrayBuffer().catch(() => undefined);
  await killDuring(downloading);
  const bytes = await downloading;
  ledger.expect(
    !bytes || sha256(Buffer.from(bytes)) === ledger.documents.get(id),
    'A part of a file passed for the whole',
  );
  return { megabytes, uploadMilliseconds: milliseconds, uploadsCut: cut, downloadCut: !bytes };
}
