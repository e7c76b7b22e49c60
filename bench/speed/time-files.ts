import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Assessment } from '../../src/contract/compliance/assessments.js';
import { MAX_PORTAL_FILE_BYTES } from '../../src/contract/limits.js';
import { runAdminCommand } from '../../src/server/run-admin-command.js';
import { addMember, type Client, EncodedForm, signIn } from './bench-client.js';
import { createInstallation, type Server } from './installation.js';
import { type Measurement, type Result, time } from './timing.js';

const FILES = 8;
const QUESTION = { content: 'What does GDPR Art. 33 say?' };

/** Asks one question after another for as long as `work` takes. */
async function* beside(
  name: string,
  server: Server,
  asker: Client,
  work: () => Promise<unknown>,
): AsyncGenerator<Result> {
  let [isDone, slowest, memory] = [false, 0, 0];
  const ask = async (): Promise<void> => {
    while (!isDone) {
      slowest = Math.max(slowest, await time(() => asker('/api/chat', QUESTION)));
      memory = Math.max(memory, server.residentMegabytes());
    }
  };
  const finish = (): void => {
    isDone = true;
  };
  const [took] = await Promise.all([time(work).finally(finish), ask()]);
  yield { name, measured: took };
  yield { name: '  Slowest question meanwhile', measured: slowest, most: 1000 };
  yield { name: '  Most memory meanwhile', measured: memory, unit: 'MB', most: 1800 };
}

async function startAssessment(admin: Client): Promise<string> {
  const policy = new FormData();
  policy.set('file', new Blob(['Backups are taken daily and restored every quarter as a test.']), 'backups.txt');
  await admin('/api/library/documents', policy);
  const path = `/api/assessments/${(await admin<Assessment>('/api/assessments', { framework: 'iso-27001' })).id}`;
  while ((await admin<Assessment>(path)).running) await sleep(200);
  return path;
}

/** What one organisation's large files do to another's questions. Records, so that no reading is timed with them. */
export const timeBesideFiles: Measurement = async function* () {
  const installation = createInstallation();
  try {
    const { settings, ...members } = await installation.withStore(async (store) => ({
      settings: store.settings,
      admin: await addMember(store, ['org_admin', 'enterprise_user']),
      other: await addMember(store, ['enterprise_user']),
    }));
    const server = await installation.serve();
    const [admin, other] = [await signIn(server.url, members.admin), await signIn(server.url, members.other)];
    const assessment = await startAssessment(admin);
    const form = new FormData();
    form.set('file', new Blob([randomBytes(MAX_PORTAL_FILE_BYTES)]), 'restore-test.bin');
    form.set('clause', 'A.8.13');
    form.set('date', '2024-01-01');
    const encoded = await EncodedForm.of(form);
    const attach = (): Promise<unknown> => admin(`${assessment}/records`, encoded);
    // The first questions after a start are slow with or without files.
    for (let round = 0; round < 3; round++) await other('/api/chat', QUESTION);
    const steps: Record<string, () => Promise<unknown>> = {
      'Nothing else': () => sleep(5000),
      'Eight uploads of 25 MB at once': () => Promise.all(Array.from({ length: FILES }, attach)),
      'A backup of them': () => runAdminCommand(settings, { command: 'backup' }),
      'An export of them': () => admin('/api/data/organization/archive'),
      'A rotation of the keys': () => runAdminCommand(settings, { command: 'rotate-tenant-keys' }),
      'Erasing their organisation': () => admin('/api/data/organization/erase', { name: 'Bench' }),
    };
    for (const [name, work] of Object.entries(steps)) yield* beside(name, server, other, work);
  } finally {
    await installation.remove();
  }
};
