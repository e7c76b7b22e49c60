import { quoted } from '../keys/sealed-columns.js';
import type { Connection, Database } from './database.js';

const KINDS = ['app', 'system', 'maintenance'] as const;
export type RoleKind = (typeof KINDS)[number];

/** What migrations call the roles. Release 0.1.0 used these names as they stand, and the embedded database still does. */
export const SHARED_PREFIX = 'clauseway';

/** The statement that takes on a role until the transaction ends. */
export const setRole = ({ rolePrefix }: Database, kind: RoleKind): string => `SET LOCAL ROLE ${rolePrefix}_${kind}`;

/** The prefix of the roles that the tables' policies name now; none before the first migration. */
export async function readRolePrefix(connection: Connection): Promise<string | undefined> {
  const [policy] = await connection.query<{ prefix: string | null }>(
    `SELECT substring(polroles[1]::regrole::text FROM '^(clauseway(?:_[0-9a-f]+)?)_system$') AS prefix
     FROM pg_policy WHERE polrelid = to_regclass('migrations') AND polname = 'across_tenants'`,
  );
  return policy?.prefix ?? undefined;
}

interface Account {
  user: string;
  isSuperuser: boolean;
  mayCreateRoles: boolean;
  ownPrefix: string;
}

const ACCOUNT = `SELECT rolname AS user, rolsuper AS "isSuperuser", rolsuper OR rolcreaterole AS "mayCreateRoles",
    'clauseway_' || left(encode(sha256(convert_to(datname || '/' || datdba::regrole::text, 'UTF8')), 'hex'), 16) AS "ownPrefix"
  FROM pg_roles, pg_database WHERE rolname = current_user AND datname = current_database()`;

async function createRoles(connection: Connection, { user, isSuperuser }: Account, prefix: string): Promise<void> {
  for (const role of KINDS.map((kind) => `${prefix}_${kind}`)) {
    const exists = (await connection.query('SELECT FROM pg_roles WHERE rolname = $1', [role])).length > 0;
    if (!exists) await connection.script(`CREATE ROLE ${role} NOLOGIN`);
    // By name, because a grant to CURRENT_USER crashes Supabase's servers.
    if (!isSuperuser) await connection.script(`GRANT ${role} TO ${quoted(user)}`);
  }
}

/** The statements that hand every right of the role $1 in this database to the role $2. */
const HANDOVER = `
  WITH rights AS (
    SELECT 'TABLE ' || oid::regclass::text AS object, '' AS columns, relacl AS acl FROM pg_class
    UNION ALL SELECT 'TABLE ' || attrelid::regclass::text, format('(%I)', attname), attacl FROM pg_attribute WHERE NOT attisdropped
    UNION ALL SELECT 'ROUTINE ' || oid::regprocedure::text, '', proacl FROM pg_proc
    UNION ALL SELECT format('SCHEMA %I', nspname), '', nspacl FROM pg_namespace
  )
  SELECT format('GRANT %1$s %2$s ON %3$s TO %4$I; REVOKE %1$s %2$s ON %3$s FROM %5$I',
      privilege_type, columns, object, $2::text, $1::text) AS statement
    FROM rights, aclexplode(acl) WHERE grantee = to_regrole($1::text)
  UNION ALL SELECT format('ALTER POLICY %I ON %s TO %s', polname, polrelid::regclass,
      replace(array_to_string(polroles::regrole[], ', '), $1::text, $2::text))
    FROM pg_policy WHERE to_regrole($1::text)::oid = ANY (polroles)
  UNION ALL SELECT replace(pg_get_functiondef(oid), $1::text, $2::text)
    FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND strpos(prosrc, $1::text) > 0`;

/**
 * Roles belong to the cluster, and whoever holds one holds it in every database. So each installation has its own,
 * named after its database and that database's owner, and takes its rights off any others: those of release 0.1.0, or
 * those of the database that it was copied from. Returns their prefix.
 */
export async function claimRoles(connection: Connection, kind: Database['kind']): Promise<string> {
  const [account] = (await connection.query<Account>(ACCOUNT)) as [Account];
  const present = await readRolePrefix(connection);
  const wanted = kind === 'embedded' ? SHARED_PREFIX : account.ownPrefix;
  if (present === wanted) return wanted;
  // An administrator made the roles for this user. `doctor` says what that leaves open.
  if (!account.mayCreateRoles) return present ?? SHARED_PREFIX;

  await createRoles(connection, account, wanted);
  for (const role of present ? KINDS : []) {
    const steps = await connection.query<{ statement: string }>(HANDOVER, [`${present}_${role}`, `${wanted}_${role}`]);
    for (const { statement } of steps) await connection.script(statement);
  }
  return wanted;
}

/** A migration with this installation's roles in it, and without the blocks in which the first ones made roles. */
export function withOwnRoles(sql: string, prefix: string): string {
  return sql
    .replace(/^DO \$\$[\s\S]*?^END \$\$;/gm, (block) => (block.includes('CREATE ROLE') ? '' : block))
    .replace(new RegExp(`\\b${SHARED_PREFIX}_(${KINDS.join('|')})\\b`, 'g'), `${prefix}_$1`);
}
