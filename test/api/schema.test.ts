import { is } from 'drizzle-orm';
import { getTableConfig, PgTable } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import { migrate, readMigrations } from '../../src/server/platform/db/migrate.js';
import { useTestServer } from '../support/test-server.js';

const server = useTestServer();

const TABLES = `SELECT oid, relname AS name, relrowsecurity AND relforcerowsecurity AS forced,
  (SELECT attnum FROM pg_attribute WHERE attrelid = c.oid AND attname = 'tenant_id') AS tenant_column
  FROM pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v', 'm')`;
const names = async (query) => (await server.sql(`WITH t AS (${TABLES}) ${query} ORDER BY 1`)).map(({ name }) => name);

test("Drizzle's tables are the database's", async () => {
  const declared = Object.values(import.meta.glob('../../src/server/*/tables.ts', { eager: true }))
    .flatMap(Object.values)
    .filter((value) => is(value, PgTable))
    .map(getTableConfig)
    .flatMap(({ name, columns }) => columns.map((c) => `${name}.${c.name} ${c.getSQLType()} ${c.notNull}`));
  const actual =
    await names(`SELECT name || '.' || attname || ' ' || format_type(atttypid, atttypmod) || ' ' || attnotnull
    AS name FROM t JOIN pg_attribute ON attrelid = t.oid WHERE attnum > 0 AND NOT attisdropped AND name <> 'migrations'`);
  expect(declared.sort()).toEqual(actual.sort());
});

test('every table forces row-level security', async () => {
  expect(await names('SELECT name FROM t WHERE NOT forced')).toEqual([]);
});

test("the application's role is held to its tenant wherever it has a policy", async () => {
  const app = `${server.platform.database.rolePrefix}_app`;
  const unusual = await names(`SELECT name FROM t JOIN pg_policy ON polrelid = t.oid
    WHERE polroles && ARRAY['${app}'::regrole::oid, 0::oid]
    AND (pg_get_expr(polqual, t.oid) IS DISTINCT FROM '(tenant_id = current_tenant())' OR polwithcheck IS NOT NULL)`);
  expect(unusual).toEqual(['allowance_counts', 'tenants']);
  expect(await names(`SELECT name FROM t WHERE has_table_privilege('${app}', oid, 'TRUNCATE')`)).toEqual([]);
});

test('keys between and within tenant tables include the tenant, since their checks ignore policies', async () => {
  const looseForeignKeys = await names(`SELECT conname AS name FROM pg_constraint JOIN t ON t.oid = conrelid
    JOIN t parent ON parent.oid = confrelid WHERE t.tenant_column > 0 AND parent.tenant_column > 0
    AND confkey[array_position(conkey, t.tenant_column)] IS DISTINCT FROM parent.tenant_column`);
  const looseUniqueKeys =
    await names(`SELECT indexrelid::regclass::text AS name FROM pg_index JOIN t ON t.oid = indrelid
    WHERE indisunique AND tenant_column > 0 AND NOT tenant_column = ANY (indkey)`);
  expect([...looseForeignKeys, ...looseUniqueKeys]).toEqual([]);
});

test('every tenant table goes when its tenant does', async () => {
  const orphans = await names(`SELECT name FROM t WHERE tenant_column > 0 AND NOT EXISTS
    (SELECT FROM pg_constraint WHERE conrelid = t.oid AND confdeltype = 'c' AND tenant_column = ANY (conkey))`);
  expect(orphans).toEqual([]);
});

test('a changed, unknown or failing migration stops the start and changes nothing', async () => {
  const { database } = server.platform;
  const [first, ...rest] = readMigrations();
  await expect(migrate(database, [{ ...first, checksum: 'other' }, ...rest])).rejects.toThrow('was changed');
  await expect(migrate(database, rest)).rejects.toThrow('newer Clauseway');
  const failing = { name: '9999-bad.sql', checksum: '', sql: 'CREATE TABLE half_made (); SELECT nothing' };
  await expect(migrate(database, [first, ...rest, failing])).rejects.toThrow('9999-bad.sql failed');
  expect(await names('SELECT name FROM t')).not.toContain('half_made');
});
