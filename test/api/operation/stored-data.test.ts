import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sha256Of } from '../../../src/engine/pack/pack-files.js';
import { packagePath } from '../../../src/engine/package-path.js';
import { restoreBackup } from '../../../src/server/backup/restore-backup.js';
import { createLog } from '../../../src/server/platform/log.js';
import { readServerSettings } from '../../../src/server/platform/settings.js';
import { runAdminCommand } from '../../../src/server/run-admin-command.js';
import { addLargeRecord } from '../../stored-data/add-large-record.js';
import { unpackFolder } from '../../stored-data/archive.js';
import { readArchive, readBack } from '../../stored-data/read-back.js';
import { codeFor } from '../../support/real-accounts.js';
import { runCommand } from '../../support/run-command.js';
import { startTestServer } from '../../support/test-server.js';
import { createStorage, onPostgres } from '../../support/test-storage.js';

const RELEASES = packagePath('test/stored-data/releases');

describe.each(readdirSync(RELEASES))('the data of release %s', (release) => {
  const expected = JSON.parse(readFileSync(join(RELEASES, release, 'expected.json'), 'utf8'));
  const { owner, facts, files = [sha256Of(facts.library.file)] } = expected;

  async function unpack() {
    const storage = await createStorage({ fresh: true });
    onTestFinished(storage.remove);
    unpackFolder(join(RELEASES, release, 'data.tar.br'), storage.env.DATA_DIR);
    return storage;
  }

  async function expectAllKept(storage, record = undefined) {
    const server = await startTestServer({ storage });
    onTestFinished(server.close);
    const administer = (command) => runAdminCommand(server.platform.settings, { command });
    const [chain, ...others] = await administer('verify-audit');
    expect([chain.fault, chain.signedUpTo > 10, others]).toEqual([undefined, true, []]);
    // A rotation decrypts every sealed value, also those that no route below reads.
    expect((await administer('rotate-tenant-keys')).values).toBeGreaterThan(10);
    const client = server.client();
    // The next code, in case the fixture was made just now and has spent the present one.
    const signIn = await client.post('/api/auth/login', { ...owner, code: codeFor(owner.secret, 1) });
    expect(signIn.status).toBe(200);
    // The routes of later features are read too, though an earlier release has no facts for them.
    expect(await readBack(client, owner.apiKey)).toMatchObject(facts);
    // A key from before there were scopes keeps its rights, and MCP stays off.
    const program = server.client({ headers: { authorization: `Bearer ${owner.apiKey}` } });
    expect((await program.post('/api/tasks', { title: 'By key', dueDate: '2099-01-01' })).status).toBe(200);
    expect((await program.post('/mcp', {})).body.error).toContain('MCP is off');
    if (owner.readOnlyKey) {
      const reader = server.client({ headers: { authorization: `Bearer ${owner.readOnlyKey}` } });
      const change = await reader.post('/api/tasks', { title: 'By key', dueDate: '2099-01-01' });
      expect([(await reader.get('/api/tasks')).status, change.status]).toEqual([200, 403]);
    }

    expect((await readArchive(client)).files).toEqual([...files, ...(record ? [sha256Of(record)] : [])].sort());
  }

  test.skipIf(onPostgres)('opens, reads back and verifies', async () => {
    const storage = await unpack();
    await expectAllKept(storage, await addLargeRecord(storage, release));
  });

  test.runIf(onPostgres)('is copied to PostgreSQL with its waiting job', async () => {
    const storage = await unpack();
    const copy = await runCommand(['db', 'copy'], { env: storage.env });
    expect(copy).toMatchObject({ status: 0, stdout: expect.stringMatching(/1 tenant.* [1-9] waiting job/) });
    rmSync(join(storage.env.DATA_DIR, 'database'), { recursive: true });
    await expectAllKept(storage);
  });

  test.runIf(onPostgres)('is restored from its backup, and never over other data', async () => {
    const storage = await unpack();
    const backup = join(storage.env.DATA_DIR, 'release.backup');
    const restore = () => restoreBackup(readServerSettings(storage.env), createLog('silent'), backup);
    await restore();
    await expect(restore()).rejects.toThrow('This database is in use');
    await expectAllKept(storage, await addLargeRecord(storage, release));
  });
});
