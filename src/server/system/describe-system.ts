import { and, eq, ne } from 'drizzle-orm';
import type { System } from '../../contract/system.js';
import { webSearchConfigured } from '../../engine/outbound/search-web.js';
import { accounts, organizations } from '../accounts/tables.js';
import { backupFolder } from '../backup/part-files.js';
import { listBackups } from '../backup/take-backup.js';
import type { Platform } from '../platform/platform.js';
import { installation, tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';

const FIGURES = `SELECT pg_database_size(current_database())::bigint AS bytes,
  (SELECT count(*) FROM pgboss.job WHERE state = 'failed' AND completed_on > now() - interval '1 day') AS failed`;

export async function describeSystem(platform: Platform): Promise<System> {
  const { database, engine, settings } = platform;
  const [figures] = await database.withConnection((connection) =>
    connection.query<{ bytes: number; failed: number }>(FIGURES),
  );
  const { state, plans } = await acrossTenants(platform, 'operator', async (db) => ({
    state: (await db.select().from(installation))[0],
    plans: [
      ...(await db
        .select({ name: organizations.name, target: tenants.id, plan: tenants.plan })
        .from(organizations)
        .innerJoin(tenants, eq(tenants.id, organizations.tenantId))
        .orderBy(tenants.createdAt)),
      ...(await db
        .select({ name: accounts.name, target: accounts.email, plan: tenants.plan })
        .from(accounts)
        .innerJoin(tenants, eq(tenants.id, accounts.organizationId))
        .where(and(eq(tenants.kind, 'personal'), ne(tenants.plan, 'free')))),
    ],
  }));
  const { LLM_PROVIDER, LLM_MODEL } = engine.settings;

  return {
    settings: {
      backupSchedule: state?.backupSchedule ?? 'daily',
      auditRetentionDays: state?.auditRetentionDays ?? null,
    },
    backups: {
      folder: backupFolder(settings),
      lastAt: state?.backedUpAt?.toISOString() ?? null,
      verifiedBytes: state?.backupBytes ?? null,
      fault: state?.backupFault ?? null,
      // A folder that cannot be read fails the backup too, and `fault` then says why.
      kept: await listBackups(settings).catch(() => []),
    },
    health: {
      database: database.kind,
      databaseBytes: figures?.bytes ?? 0,
      memoryBytes: process.memoryUsage.rss(),
      startedAt: new Date(Date.now() - process.uptime() * 1000).toISOString(),
      models: engine.models.state(),
      failedJobs: figures?.failed ?? 0,
    },
    providers: {
      chatModel: LLM_PROVIDER ? `${LLM_MODEL} (${LLM_PROVIDER})` : null,
      webSearch: webSearchConfigured(engine.settings),
      mail: Boolean(settings.SMTP_URL),
    },
    plans: plans.map((row) => ({ ...row, plan: row.plan ?? 'free' })),
  };
}
