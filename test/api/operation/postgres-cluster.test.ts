import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkDatabase } from '../../../src/server/doctor/check-database.js';
import { migrate, readMigrations } from '../../../src/server/platform/db/migrate.js';
import { createLog } from '../../../src/server/platform/log.js';
import { openDatabase, openStore } from '../../../src/server/platform/open-store.js';
import { readServerSettings } from '../../../src/server/platform/settings.js';
import { acrossTenants } from '../../../src/server/platform/tenants/across-tenants.js';
import { asSuperuser, createStorage, onPostgres, runAs } from '../../support/test-storage.js';

const log = createLog('silent');

async function newInstallation() {
  const owner = `clauseway_test_${randomUUID().slice(0, 8)}`;
  const storage = await createStorage({ owner });
  onTestFinished(() => storage.remove().then(() => asSuperuser(`DROP ROLE ${owner}`)));
  const settings = readServerSettings(storage.env);
  return { owner, settings, url: settings.DATABASE_URL };
}

/** Starts and stops it, and says how many rows of `installation` its own role sees. */
async function start({ settings }) {
  const { store, close } = await openStore(settings, log);
  return (await acrossTenants(store, 'keys', (db) => db.execute('SELECT FROM installation')).finally(close)).length;
}

/** As release 0.1.0 did it: the files as they stand, with the cluster's shared roles. */
async function migrateAsReleased({ owner, url }) {
  for (const role of ['clauseway_app', 'clauseway_system', 'clauseway_maintenance']) {
    await asSuperuser(
      `DO $$ BEGIN CREATE ROLE ${role}; EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL; END $$`,
      `GRANT ${role} TO ${owner}`,
    );
  }
  await runAs(
    url,
    'CREATE TABLE migrations (name text PRIMARY KEY, checksum text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now())',
    ...readMigrations()
      .filter(({ name }) => name < '0011')
      .flatMap(({ name, sql, checksum }) => [sql, `INSERT INTO migrations VALUES ('${name}', '${checksum}')`]),
  );
}

/** One installation's user, in the other's database. */
function reachInto(theirs, ours) {
  const url = Object.assign(new URL(ours.url), { pathname: new URL(theirs.url).pathname });
  return runAs(url.href, 'SELECT email FROM accounts');
}

describe.runIf(onPostgres)('on one PostgreSQL cluster', () => {
  test('two installations start, and neither reads the other, even if both began with the shared roles', async () => {
    const [first, second, fresh] = [await newInstallation(), await newInstallation(), await newInstallation()];
    for (const released of [first, second]) await migrateAsReleased(released);
    await expect(reachInto(first, second)).resolves.toEqual([]);

    expect([await start(first), await start(fresh)]).toEqual([1, 1]);
    await expect(reachInto(first, second)).rejects.toThrow(/permission denied/);
    await expect(reachInto(first, fresh)).rejects.toThrow(/permission denied/);
    await expect(reachInto(fresh, first)).rejects.toThrow(/permission denied/);

    for (const { owner } of [first, second]) await asSuperuser(`ALTER ROLE ${owner} NOCREATEROLE`);
    expect([await start(first), await start(second)]).toEqual([1, 1]);
    expect(JSON.stringify((await checkDatabase(second.settings)).findings)).toContain('any other Clauseway');
  });

  test('no role is granted to CURRENT_USER, which crashes Supabase', async () => {
    const { database, close } = await openDatabase((await newInstallation()).settings, log);
    const sent = [];
    const recording = (connection) => ({ ...connection, script: (text) => sent.push(text) && connection.script(text) });
    await migrate({
      ...database,
      withConnection: (work) => database.withConnection((it) => work(recording(it))),
    }).finally(close);
    expect(sent.join('\n')).toMatch(/GRANT clauseway_\w+_app TO "clauseway_test_/);
    expect(sent.join('\n')).not.toMatch(/TO (CURRENT|SESSION)_(USER|ROLE)/i);
  });

  test("the manual's pg_dump works for the plain owner, and holds the rows", async () => {
    const installation = await newInstallation();
    await start(installation);
    const [, flags] = readFileSync('docs/deployment.md', 'utf8').match(/^pg_dump ((?:--\S+ )+)/m);
    const dump = execFileSync('pg_dump', [...flags.trim().split(' '), installation.url], { encoding: 'utf8' });
    expect(dump).toMatch(/^COPY public\.installation .*\n1\t/m);
  });
});

test('the doctor names a certificate from an unknown authority', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'clauseway-tls-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert';
  execFileSync('openssl', selfSigned.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
  // PostgreSQL answers a request for TLS with "S", and then shakes hands.
  const database = createServer((socket) =>
    socket.once('data', () => {
      socket.write('S');
      new TLSSocket(socket, { isServer: true, key, cert }).on('error', () => undefined);
    }),
  );
  await once(database.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => database.close());

  const DATABASE_URL = `postgres://someone@127.0.0.1:${database.address().port}/any?sslmode=verify-full`;
  const { findings } = await checkDatabase(readServerSettings({ DATABASE_URL }));
  expect(findings).toMatchObject([{ status: 'fault', remedy: expect.stringContaining('sslrootcert') }]);
});
