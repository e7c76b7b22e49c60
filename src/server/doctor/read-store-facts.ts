import { desc } from 'drizzle-orm';
import { auditCheckpoints, type Checkpoint } from '../audit/tables.js';
import type { Database } from '../platform/db/database.js';
import type { AppliedMigration } from '../platform/db/migrate.js';
import { SHARED_PREFIX } from '../platform/db/roles.js';
import { countJobs, type QueueCounts } from '../platform/jobs/count-jobs.js';
import { installation } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';

interface ServerFacts {
  version: number;
  mayCreate: boolean;
  mayCreateRoles: boolean;
  hasMigrations: boolean;
  hasQueues: boolean;
}

export interface InstallationFacts {
  /** In base64, and wrapped by the operator's key. */
  rootKey: string;
  isRotating: boolean;
  backupSchedule: 'off' | 'daily' | 'weekly';
  backedUpAt?: string;
  lastCheckpoint?: Omit<Checkpoint, 'signedAt'> & { signedAt: string };
}

/** Plain JSON, as a running server sends it through the data folder's socket. */
export interface StoreFacts extends ServerFacts {
  hasSharedRoles: boolean;
  migrations: AppliedMigration[];
  queues: QueueCounts[];
  /** Unset before the first start. */
  installation?: InstallationFacts;
}

const SERVER_FACTS = `SELECT current_setting('server_version_num')::integer / 10000 AS version,
    has_database_privilege(current_database(), 'CREATE') AND has_schema_privilege('public', 'CREATE')
      AND (rolsuper OR rolcreaterole OR coalesce(pg_has_role(to_regrole($1::text), 'MEMBER'), false)) AS "mayCreate",
    rolsuper OR rolcreaterole AS "mayCreateRoles",
    to_regclass('migrations') IS NOT NULL AS "hasMigrations",
    to_regclass('pgboss.job') IS NOT NULL AS "hasQueues"
  FROM pg_roles WHERE rolname = current_user`;

function readInstallation(database: Database): Promise<InstallationFacts | undefined> {
  return acrossTenants({ database }, 'operator', async (db) => {
    // Named one by one, since a database that awaits an upgrade lacks the newer columns.
    const { rootKey, keyRotationStartedAt, backupSchedule, backedUpAt } = installation;
    const [row] = await db.select({ rootKey, keyRotationStartedAt, backupSchedule, backedUpAt }).from(installation);
    const [last] = await db.select().from(auditCheckpoints).orderBy(desc(auditCheckpoints.signedAt)).limit(1);
    return (
      row && {
        rootKey: Buffer.from(row.rootKey).toString('base64'),
        isRotating: row.keyRotationStartedAt !== null,
        backupSchedule: row.backupSchedule,
        backedUpAt: row.backedUpAt?.toISOString(),
        lastCheckpoint: last && { ...last, signedAt: last.signedAt.toISOString() },
      }
    );
  });
}

/** Changes nothing and needs no key, so it works on a database that the server would refuse. */
export async function readStoreFacts(database: Database): Promise<StoreFacts> {
  const select = <Row>(text: string, ...values: string[]) =>
    database.withConnection((connection) => connection.query<Row>(text, values));
  const [server] = (await select<ServerFacts>(SERVER_FACTS, `${database.rolePrefix}_system`)) as [ServerFacts];
  const migrations = server.hasMigrations
    ? await select<AppliedMigration>('SELECT name, checksum FROM migrations')
    : [];
  return {
    ...server,
    hasSharedRoles: database.rolePrefix === SHARED_PREFIX,
    migrations,
    queues: server.hasQueues ? await countJobs(database) : [],
    installation: migrations.length > 0 ? await readInstallation(database) : undefined,
  };
}
