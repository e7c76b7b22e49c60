import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { packagePath } from '../../src/engine/package-path.js';
import { readMigrations } from '../../src/server/platform/db/migrate.js';
import { startJobs } from '../../src/server/platform/jobs/start-jobs.js';
import { createLog } from '../../src/server/platform/log.js';
import { openStore } from '../../src/server/platform/open-store.js';
import { readServerSettings } from '../../src/server/platform/settings.js';

const superuserUrl = process.env.TEST_DATABASE_URL;
const OWNER = 'clauseway_test_owner';

export const onPostgres = Boolean(superuserUrl);

/** A migrated data folder, made once for each set of migrations and dependencies. */
export async function templateFolder() {
  const inputs = JSON.stringify(readMigrations()) + readFileSync(packagePath('package-lock.json'), 'utf8');
  const folder = join(tmpdir(), `clauseway-template-${createHash('sha256').update(inputs).digest('hex').slice(0, 16)}`);
  if (existsSync(folder)) return folder;
  const partial = mkdtempSync(`${folder}-`);
  const { store, close } = await openStore(readServerSettings({ DATA_DIR: partial }), createLog('error'));
  await (await startJobs(store, [])).stop();
  await close();
  try {
    renameSync(partial, folder);
  } catch {
    // Another test process finished first.
    rmSync(partial, { recursive: true });
  }
  return folder;
}

/** Runs statements on a connection of its own, and returns the last one's rows. */
export async function runAs(url, ...statements) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    let rows;
    for (const statement of statements) ({ rows } = await client.query(statement));
    return rows;
  } finally {
    await client.end();
  }
}

export const asSuperuser = (...statements) => runAs(superuserUrl, ...statements);

/** With the roles that the installation in it made for itself. */
async function dropDatabase(name) {
  const roles = await asSuperuser(`SELECT DISTINCT rolname FROM pg_shdepend d JOIN pg_roles r ON r.oid = d.refobjid
    JOIN pg_database b ON b.oid = d.dbid WHERE datname = '${name}' AND rolname ~ '^clauseway_[0-9a-f]{16}_'`);
  await asSuperuser(`DROP DATABASE ${name} WITH (FORCE)`, ...roles.map(({ rolname }) => `DROP ROLE ${rolname}`));
}

async function createDatabase(name, superuser, owner) {
  const url = new URL(superuserUrl);
  url.pathname = name;
  const password = createHash('sha256').update(superuserUrl).digest('hex');
  if (!superuser) Object.assign(url, { username: owner, password });
  await asSuperuser(
    `DO $$ BEGIN CREATE ROLE ${owner} LOGIN CREATEROLE PASSWORD '${password}';
     EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL; END $$`,
    `CREATE DATABASE ${name} OWNER ${owner}`,
  );
  return url.href;
}

/**
 * Empty storage: a copy of the template folder or, with TEST_DATABASE_URL, a new database that is reached as its
 * plain owner. `env` holds the settings that point at it.
 */
export async function createStorage({ superuser = false, fresh = false, owner = OWNER } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'clauseway-test-'));
  const name = `clauseway_test_${randomUUID().replaceAll('-', '')}`;
  if (!onPostgres && !fresh) cpSync(await templateFolder(), folder, { recursive: true });
  return {
    env: { DATA_DIR: folder, DATABASE_URL: onPostgres ? await createDatabase(name, superuser, owner) : '' },
    async remove() {
      rmSync(folder, { recursive: true, force: true });
      if (onPostgres) await dropDatabase(name);
    },
  };
}
