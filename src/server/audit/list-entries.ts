import { and, desc, eq, gte, lt, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { AuditPage, auditQuerySchema } from '../../contract/audit.js';
import { auditEntries } from '../platform/tables.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';

/** Steps through the index from one action to the next, where DISTINCT would read every entry. */
async function listActions(db: TenantReader['db']): Promise<string[]> {
  const rows = await db.execute<{ name: string }>(sql`
    WITH RECURSIVE actions (name) AS (
      SELECT min(action) FROM audit_entries
      UNION ALL
      SELECT (SELECT min(action) FROM audit_entries WHERE action > name) FROM actions WHERE name IS NOT NULL
    )
    SELECT name FROM actions WHERE name IS NOT NULL`);
  return rows.map(({ name }) => name);
}

export async function listEntries({ db }: TenantReader, query: z.output<typeof auditQuerySchema>): Promise<AuditPage> {
  const { action, actor, from, to, before, limit } = query;
  const matches = and(
    action ? eq(auditEntries.action, action) : undefined,
    actor ? eq(auditEntries.actor, actor) : undefined,
    from ? gte(auditEntries.at, new Date(from)) : undefined,
    to ? lt(auditEntries.at, new Date(to)) : undefined,
    before ? lt(auditEntries.sequence, before) : undefined,
  );
  const rows = await db
    .select()
    .from(auditEntries)
    .where(matches)
    .orderBy(desc(auditEntries.sequence))
    .limit(limit + 1);
  return {
    entries: rows.slice(0, limit).map((row) => ({ ...row, at: row.at.toISOString() })),
    hasMore: rows.length > limit,
    actions: before ? undefined : await listActions(db),
  };
}
