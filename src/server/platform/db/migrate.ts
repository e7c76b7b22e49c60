import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../engine/package-path.js';
import type { Connection, Database } from './database.js';
import { claimRoles, withOwnRoles } from './roles.js';
import { runTransaction } from './run-transaction.js';

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** Work that SQL cannot do, by the name of the migration that it follows in the same transaction. */
export type MigrationSteps = Record<string, (connection: Connection) => Promise<void>>;

export type AppliedMigration = Omit<Migration, 'sql'>;

const OPENING = `BEGIN;
  SELECT pg_advisory_xact_lock(hashtext('clauseway.migrations'));
  CREATE TABLE IF NOT EXISTS migrations (
    name text PRIMARY KEY,
    checksum text NOT NULL,
    applied_at timestamptz NOT NULL DEFAULT now()
  )`;

export function readMigrations(folder: string = packagePath('migrations')): Migration[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/** Throws if the database has a migration that this release lacks, or has otherwise. */
export function missingMigrations(
  applied: readonly AppliedMigration[],
  migrations: readonly Migration[] = readMigrations(),
): Migration[] {
  for (const { name, checksum } of applied) {
    const shipped = migrations.find((migration) => migration.name === name);
    if (!shipped) throw new Error(`The database is from a newer Clauseway (it has migration ${name}). Upgrade.`);
    if (shipped.checksum !== checksum) {
      throw new Error(`Migration ${name} was changed after it was applied. Restore it, and add a new one instead.`);
    }
  }
  return migrations.filter(({ name }) => !applied.some((migration) => migration.name === name));
}

/** Applies what is missing, in name order and all or nothing. Servers that start together take turns. */
export async function migrate(
  database: Database,
  migrations: readonly Migration[] = readMigrations(),
  steps: MigrationSteps = {},
): Promise<void> {
  database.rolePrefix = await runTransaction(database, OPENING, async (connection) => {
    const rolePrefix = await claimRoles(connection, database.kind);
    const applied = await connection.query<AppliedMigration>('SELECT name, checksum FROM migrations');
    for (const { name, sql, checksum } of missingMigrations(applied, migrations)) {
      await connection.script(withOwnRoles(sql, rolePrefix)).catch((cause: Error) => {
        throw new Error(`Migration ${name} failed: ${cause.message}`, { cause });
      });
      await steps[name]?.(connection);
      await connection.query('INSERT INTO migrations (name, checksum) VALUES ($1, $2)', [name, checksum]);
    }
    return rolePrefix;
  });
}
