import { randomUUID } from 'node:crypto';
import { readerDigest } from '../../src/engine/analysis-digests.js';
import { type Encoding, encodeVersion } from '../../src/engine/library/encode-version.js';
import { splitVectors } from '../../src/engine/library/store-vectors.js';
import { libraryDocuments, libraryVersions } from '../../src/server/library/tables.js';
import { authorizeSystem } from '../../src/server/platform/access/authorize.js';
import { keepFile, writeFile } from '../../src/server/platform/files/write-file.js';
import type { Store } from '../../src/server/platform/store.js';
import { changeTenant } from '../../src/server/platform/tenants/tenant-transaction.js';
import { addMember, type Client, type Member, signIn } from './bench-client.js';
import { createInstallation } from './installation.js';
import { type Measurement, median, time, timeInTurns } from './timing.js';

const DOCUMENTS = 1000;
const ORIGINALS = 4;
const STARTS = 3;
const QUESTION = 'What does our policy say about who approves changes to it?';

/** Stores copies as the job would have stored them, without reading each again. */
async function fillLibrary(store: Store, member: Member, originals: Encoding[], count: number): Promise<void> {
  const scope = await authorizeSystem(store, 'library', member.organizationId);
  const { tenantId } = scope;
  for (let at = 0; at < count; at++) {
    const { encoded, facts } = originals[at % originals.length] as Encoding;
    const { content, vectors } = splitVectors(encoded);
    const file = await writeFile(store, `policy-${at}.txt`, [Buffer.from(encoded.text)]);
    const { fileName, sha256, bytes } = file;
    const [id, documentId] = [randomUUID(), randomUUID()];
    await changeTenant(store, scope, async (tx) => {
      tx.skipAudit();
      await tx.db.insert(libraryDocuments).values({ tenantId, id: documentId, ownerId: member.id });
      await tx.db.insert(libraryVersions).values({
        ...{ tenantId, id, documentId, number: 1, status: 'ready', isCurrent: true, progress: 1 },
        head: tx.seal(libraryVersions.head, id, { fileName, sha256, bytes, facts }),
        content: tx.seal(libraryVersions.content, id, content),
        vectors: tx.seal(libraryVersions.vectors, id, vectors),
        fileId: await keepFile(tx, file),
        reader: readerDigest(),
        uploadedBy: member.id,
      });
    });
  }
}

export const timeLibraryQuestion: Measurement = async function* ({ engine, documents, share }) {
  const { models } = await engine();
  const originals: Encoding[] = [];
  for (const { name, bytes } of documents.slice(0, ORIGINALS)) {
    originals.push(await encodeVersion(models, new Uint8Array(bytes), name));
  }
  const count = Math.ceil(DOCUMENTS * share);
  const installation = createInstallation();
  try {
    const members = await installation.withStore(async (store) => {
      const [large, small] = [await addMember(store, ['enterprise_user']), await addMember(store, ['enterprise_user'])];
      await fillLibrary(store, large, originals, count);
      await fillLibrary(store, small, originals, Math.ceil(count / 10));
      return { large, small };
    });
    const ask = (client: Client) => client('/api/enterprise/chat', { query: QUESTION });
    const [firsts, warms, tenths]: [number[], number[], number[]] = [[], [], []];
    for (let start = 0; start < STARTS; start++) {
      const { url, stop } = await installation.serve();
      const [large, small] = [await signIn(url, members.large), await signIn(url, members.small)];
      // Another organisation asks first, so that what any first question loads is not counted as the library's.
      await ask(small);
      firsts.push(await time(() => ask(large)));
      const { whole, tenth } = await timeInTurns(3, { whole: () => ask(large), tenth: () => ask(small) });
      warms.push(whole);
      tenths.push(tenth);
      await stop();
    }
    const name = `A question on ${count.toLocaleString('en')} documents`;
    yield { name, measured: median(warms), beside: ['on a tenth', median(tenths)], mostTimes: 2 };
    yield {
      name: 'The first after a start',
      measured: median(firsts),
      beside: ['a later one', median(warms)],
      mostTimes: 2,
    };
  } finally {
    await installation.remove();
  }
};
