import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { removePartFiles, STALE_AFTER_MS, withPartFile } from '../../../src/server/backup/part-files.js';
import { takeBackup, takeBackupIfDue } from '../../../src/server/backup/take-backup.js';
import { verifyBackup } from '../../../src/server/backup/write-backup.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });

test('backups are daily from the start, verified, pruned and shown, and so is a failure', async () => {
  const { platform } = server;
  const operator = await signIn(server, { roles: ['super_admin'] });
  const shown = async () => (await operator.get('/api/system')).body;
  const { settings, backups } = await shown();
  expect(settings.backupSchedule).toBe('daily');

  mkdirSync(backups.folder, { recursive: true });
  const old = Array.from({ length: 8 }, (_, day) => `clauseway-2020-01-0${day + 1}T000000.000Z.backup`);
  for (const name of [...old, 'mine.backup']) writeFileSync(join(backups.folder, name), '');
  const blocked = { ...platform, settings: { ...platform.settings, BACKUP_DIR: join(backups.folder, 'mine.backup') } };
  await expect(takeBackup(blocked)).rejects.toThrow();
  expect((await shown()).backups.fault).toContain('mine.backup');

  await takeBackupIfDue(platform);
  await takeBackupIfDue(platform);
  const { kept, verifiedBytes, fault } = (await shown()).backups;
  expect([verifiedBytes, fault]).toEqual([kept[0].bytes, null]);
  expect(kept.slice(1).map(({ name }) => name)).toEqual(old.slice(2).reverse());
  expect(readdirSync(backups.folder)).toContain('mine.backup');
  await expect(verifyBackup(join(backups.folder, kept[0].name), 'another')).rejects.toThrow(/did not read back/);
});

test('a job may run for longer than a quarter of an hour', async () => {
  expect(
    await server.sql("SELECT name FROM pgboss.queue WHERE expire_seconds <= 900 AND name NOT LIKE '%pgboss%'"),
  ).toEqual([]);
});

test("a killed backup's part file is removed wherever it was written, and a running one's is not", async () => {
  const { settings } = server.platform;
  const part = await new Promise((resolve) => {
    // Like a killed process, this never reaches its cleanup.
    void withPartFile(
      settings,
      join(settings.DATA_DIR, 'elsewhere', 'my.backup'),
      (path) => new Promise(() => resolve(path)),
    );
  });
  writeFileSync(part, 'half');
  await removePartFiles(settings, STALE_AFTER_MS);
  expect(existsSync(part)).toBe(true);

  const notes = join(settings.DATA_DIR, 'unfinished-backups');
  for (const path of [part, join(notes, readdirSync(notes)[0])]) utimesSync(path, 0, 0);
  await takeBackupIfDue(server.platform);
  expect([readdirSync(dirname(part)), readdirSync(notes)]).toEqual([[], []]);
});
