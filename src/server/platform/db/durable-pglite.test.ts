import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../log.js';
import { DatabaseUnavailableError } from './database.js';
import { startDurablePglite } from './durable-pglite.js';
import { openPglite } from './open-pglite.js';

const parent = fs.mkdtempSync(join(tmpdir(), 'clauseway-test-'));
afterAll(() => fs.rmSync(parent, { recursive: true }));

test('a start after a half-made cluster succeeds, and each commit is flushed to disk', async () => {
  fs.mkdirSync(join(parent, 'database.partial'));
  fs.writeFileSync(join(parent, 'database.partial', 'PG_VERSION'), '');
  const pglite = await startDurablePglite(join(parent, 'database'));
  const fsync = vi.spyOn(fs, 'fsyncSync');
  syncBuiltinESMExports();
  onTestFinished(async () => {
    fsync.mockRestore();
    syncBuiltinESMExports();
    await pglite.close();
  });

  await pglite.exec('CREATE TABLE notes (id integer)');
  fsync.mockClear();
  await pglite.exec('INSERT INTO notes VALUES (1)');
  expect(fsync).toHaveBeenCalled();
}, 120_000);

test('a database that cannot write its log refuses the commit, and recovers with all earlier ones', async () => {
  const database = await openPglite(join(parent, 'database'), createLog('silent'));
  onTestFinished(database.close);
  const [log, away] = [join(parent, 'database', 'pg_wal'), join(parent, 'away')];
  await database.withConnection(async (connection) => {
    await connection.script('CREATE TABLE kept AS SELECT 1 AS id');
    fs.renameSync(log, away);
    await connection.query('SELECT pg_switch_wal()');
    await expect(connection.query('INSERT INTO kept VALUES (2)')).rejects.toThrow(DatabaseUnavailableError);
    fs.renameSync(away, log);
    // The rest of a transaction must not run by itself in the next life.
    await expect(connection.query('INSERT INTO kept VALUES (3)')).rejects.toThrow(DatabaseUnavailableError);
  });
  expect(await database.withConnection((connection) => connection.query('TABLE kept'))).toEqual([{ id: 1 }]);
});
