import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { verifyEveryChain } from '../../../src/server/audit/tend-chains.js';
import { restoreBackup } from '../../../src/server/backup/restore-backup.js';
import { takeBackup } from '../../../src/server/backup/take-backup.js';
import { rotateTenantKeys } from '../../../src/server/keys/feature.js';
import { rotateOperatorKey } from '../../../src/server/keys/rotate-operator-key.js';
import { openRootKeys } from '../../../src/server/platform/keys/open-root-keys.js';
import { readServerSettings } from '../../../src/server/platform/settings.js';
import { tenants } from '../../../src/server/platform/tables.js';
import { acrossTenants } from '../../../src/server/platform/tenants/across-tenants.js';
import { SAMPLE_POLICY } from '../../support/inputs/sample-policy.js';
import { uploadSource } from '../../support/inputs/sample-source.js';
import { upload } from '../../support/library-client.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { startTestServer, useTestServer } from '../../support/test-server.js';
import { createStorage } from '../../support/test-storage.js';

const server = useTestServer({ features: [testAccounts] });
let user;
let readAll;
let before;

test('a dump of the database and the logs hold no question, title, file name, quote or imported text', async () => {
  user = await signIn(server, { roles: ['org_admin', 'enterprise_user'] });
  const { conversationId } = (await user.ask('Does the zebrafish project need a DPIA under GDPR?')).body;
  const { analysis } = (await user.review(SAMPLE_POLICY, { fileName: 'narwhal.txt', conversationId })).body;
  await user.post('/api/conversations', { title: 'Quokka merger' });
  await uploadSource(user);
  const { versionId } = (await upload(user, 'narwhal.txt', 'The zebrafish tank is locked at night.')).body;
  await user.post('/api/audit/verify');
  await server.client().ask('What is A.5.15?');
  readAll = () =>
    Promise.all(
      [`/api/conversations/${conversationId}/messages`, '/api/sources', `/api/library/versions/${versionId}/file`].map(
        async (path) => (await user.get(path)).body,
      ),
    );
  before = await readAll();

  const dump = gunzipSync(readFileSync(await takeBackup(server.platform))).toString();
  const everything = [
    dump,
    ...dump.match(/[0-9a-f]{40,}/g).map((hex) => Buffer.from(hex, 'hex').toString()),
    ...server.logs,
  ].join('\n');
  expect(dump).toContain(conversationId);
  const quote = analysis.findings.flatMap(({ quotes }) => quotes)[0].text;
  for (const planted of ['zebrafish', 'narwhal', 'Quokka', 'lighthouse', 'Harbour', quote])
    expect(everything).not.toContain(planted);
});

test('an interrupted rotation loses nothing, resumes, and destroys the old keys', async () => {
  const { platform } = server;
  const keyrings = async () =>
    (await acrossTenants(platform, 'keys', (db) => db.select().from(tenants))).map(({ id, keys }) =>
      platform.keys.unwrapTenantKeys(id, keys).map((key) => key.some(Boolean)),
    );
  let steps = 0;
  const stopsPartway = {
    throwIfAborted() {
      if (++steps > 4) throw new Error('stopped');
    },
  };
  await expect(rotateTenantKeys(platform, stopsPartway)).rejects.toThrow();
  expect(await keyrings()).toContainEqual([true, true]);
  expect(await readAll()).toEqual(before);

  expect((await rotateTenantKeys(platform)).values).toBeGreaterThan(3);
  for (const keyring of await keyrings()) expect(keyring).toEqual([false, true]);
  expect(await readAll()).toEqual(before);
});

test("the operator's key is replaced, and a start that finds the change half made still opens", async () => {
  const { database, settings } = server.platform;
  const old = readFileSync(join(settings.DATA_DIR, 'operator.key'));
  const path = await rotateOperatorKey(server.platform);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  await expect(openRootKeys(database, { ...settings, OPERATOR_KEY: old.toString() })).rejects.toThrow(/not the one/);

  renameSync(path, `${path}.next`);
  writeFileSync(path, old);
  expect((await openRootKeys(database, settings)).derive('x')).toEqual(server.platform.keys.derive('x'));
  await rotateOperatorKey(server.platform);
});

test('a backup from before two changes of the operator key restores whole, and never over an installation', async () => {
  const { log, settings } = server.platform;
  const backup = await takeBackup(server.platform);
  await rotateOperatorKey(server.platform);
  const present = readFileSync(await rotateOperatorKey(server.platform), 'utf8');
  const storage = await createStorage({ fresh: true });
  const target = readServerSettings(storage.env);
  writeFileSync(`${backup}.cut`, readFileSync(backup).subarray(0, -100));
  await expect(restoreBackup(target, log, `${backup}.cut`)).rejects.toThrow(/nothing was restored/);
  const wrong = join(settings.DATA_DIR, 'wrong');
  mkdirSync(wrong);
  writeFileSync(join(wrong, 'operator.key'), randomBytes(32).toString('hex'));
  await expect(restoreBackup(target, log, backup, wrong)).rejects.toThrow(/No key in .* nothing was restored/);
  expect(await restoreBackup(target, log, backup)).toContain('retired-keys');
  expect(readFileSync(join(target.DATA_DIR, 'operator.key'), 'utf8')).toBe(present);

  const restored = await startTestServer({ storage, features: [testAccounts] });
  onTestFinished(storage.remove);
  user.url = restored.url;
  expect(await readAll()).toEqual(before);
  expect(
    (await user.ask('What is A.5.15?', { conversationId: (await user.get('/api/conversations')).body[0].id })).status,
  ).toBe(200);
  expect((await verifyEveryChain(restored.platform)).filter(({ fault }) => fault)).toEqual([]);
  // The start has put the database under the present key.
  rmSync(join(target.DATA_DIR, 'retired-keys'), { recursive: true });
  await expect(openRootKeys(restored.platform.database, target)).resolves.toBeDefined();
  await restored.close();
  await expect(restoreBackup(target, log, backup)).rejects.toThrow(/in use/);
});
