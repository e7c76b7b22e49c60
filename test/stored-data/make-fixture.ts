// `npm run fixture` stores a little of everything through this release's own commands, and keeps the data folder.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { packagePath } from '../../src/engine/package-path.js';
import { createClient } from '../support/api-client.js';
import { PASSWORD_POLICY } from '../support/inputs/sample-policies.js';
import { uploadSource } from '../support/inputs/sample-source.js';
import { assess, processed, upload } from '../support/library-client.js';
import { startMailServer } from '../support/loopback/mail-server.js';
import { enrol, PASSWORD, tokenIn } from '../support/real-accounts.js';
import { RISKY } from '../support/review-team.js';
import { runCommand } from '../support/run-command.js';
import { startServeProcess } from '../support/serve-process.js';
import { packFolder } from './archive.js';
import { fillManagementSystem } from './fill-management-system.js';
import { bodyOf, readArchive, readBack } from './read-back.js';

// The mail server refuses this address, which leaves a job waiting for its next attempt.
const OWNER = { email: 'owner@refused.example', password: PASSWORD };

async function fill(owner, output) {
  const post = (path, body) => bodyOf(owner.post(path, body));
  while (!/local models/.test(output())) await sleep(200);
  await post('/api/auth/setup', {
    ...OWNER,
    token: tokenIn(output()),
    name: 'Zoë Example',
    organizationName: 'Example Ltd',
  });
  await post('/api/auth/login', OWNER);
  const { secret } = await enrol(owner);
  const { key: apiKey } = await post('/api/api-keys', { name: 'Example key', scope: 'write' });
  const { key: readOnlyKey } = await post('/api/api-keys', { name: 'Read-only key' });

  await post('/api/chat', { content: 'How often should access rights be reviewed under ISO 27001?' });
  const { hitlQueueId: requestId } = await post('/api/enterprise/chat', { query: RISKY });
  await post('/api/enterprise/hitl/submit', { requestId, decision: 'approved', notes: 'Checked against Art. 33.' });
  await bodyOf(owner.review(PASSWORD_POLICY));
  await bodyOf(uploadSource(owner));

  const { versionId } = await bodyOf(upload(owner, 'passwords.txt', PASSWORD_POLICY));
  await processed(owner);
  const { id: assessmentId } = await assess(owner, 'iso-27001');
  const decision = { clause: 'A.8.5', kind: 'override', verdict: 'partial', reason: 'Not yet used for remote access.' };
  await bodyOf(owner.send('PUT', `/api/assessments/${assessmentId}/decision`, decision));
  await post('/api/tasks', { assessmentId, clause: 'A.8.13', dueDate: '2099-01-01' });
  await fillManagementSystem(owner, assessmentId, versionId);
  return { ...OWNER, secret, apiKey, readOnlyKey };
}

/** Half of the archive would be write-ahead log that is already applied, so PostgreSQL is asked to move past it. */
async function dropSpentLog(database) {
  const pglite = await PGlite.create(database, {
    startParams: [...PGlite.defaultStartParams, '-c', 'wal_recycle=off'],
  });
  await pglite.query('SELECT pg_switch_wal()');
  await pglite.close();
}

const folder = mkdtempSync(join(tmpdir(), 'clauseway-fixture-'));
const mail = await startMailServer();
const env = { DATA_DIR: folder, DATABASE_URL: '', OPERATOR_KEY: '', AUDIT_SIGNING_KEY: '', SMTP_URL: mail.url };

async function administer(...args) {
  const { status, stderr } = await runCommand(args, { env, cwd: folder });
  if (status !== 0) throw new Error(stderr);
}

const server = await startServeProcess(env);
try {
  const client = createClient(server.url);
  const owner = await fill(client, server.output);
  const facts = await readBack(client, owner.apiKey);
  await administer('audit', 'checkpoint');
  const { files, emptyTables } = await readArchive(client);
  await administer('backup', join(folder, 'release.backup'));
  await server.stop();
  await dropSpentLog(join(folder, 'database'));

  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const target = packagePath(`test/stored-data/releases/${version}`);
  mkdirSync(target, { recursive: true });
  packFolder(folder, join(target, 'data.tar.br'));
  writeFileSync(join(target, 'expected.json'), `${JSON.stringify({ owner, facts, files }, null, 2)}\n`);
  console.log(`Wrote ${target}\nIt has no rows in: ${emptyTables.join(', ')}`);
} finally {
  await server.stop();
  await mail.close();
  rmSync(folder, { recursive: true });
}
