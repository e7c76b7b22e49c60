import { and, desc, eq, gte, lt, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { AuditPage, auditQuerySchema } from '../../contract/audit.js';
import { namePeople } from '../accounts/remembered-people.js';
import { members, rememberedPeople } from '../accounts/tables.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Platform } from '../platform/platform.js';
import { type AuditEntry, auditEntries } from '../platform/tables.js';
import { readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { waysToCredit } from './credited-actor.js';
import { isId, withPeople } from './people-in.js';
import { readTitles } from './read-titles.js';

/** Steps through the index from one value to the next, where DISTINCT would read every entry. */
async function listDistinct(db: TenantReader['db'], name: 'action' | 'actor', from = ''): Promise<string[]> {
  const column = sql.identifier(name);
  const rows = await db.execute<{ name: string }>(sql`
    WITH RECURSIVE found (name) AS (
      SELECT min(${column}) FROM audit_entries WHERE ${column} >= ${from}
      UNION ALL
      SELECT (SELECT min(${column}) FROM audit_entries WHERE ${column} > name) FROM found WHERE starts_with(name, ${from})
    )
    SELECT name FROM found WHERE starts_with(name, ${from})`);
  return rows.map(({ name }) => name);
}

/** Everyone who has acted as a user here, with removed members and outside experts, and the present members. */
async function listPeople(platform: Platform, scope: Scope): Promise<AuditPage['people']> {
  const ids = await readTenant(platform, scope, async ({ db }) => [
    ...(await listDistinct(db, 'actor', 'user:')).map((actor) => actor.slice('user:'.length)),
    ...(await db.select().from(members)).map(({ id }) => id),
    ...(await db.select().from(rememberedPeople)).filter(({ id, memberId }) => id === memberId).map(({ id }) => id),
  ]);
  const names = await namePeople(platform, [...new Set(ids.filter(isId))]);
  return [...names].map(([id, name]) => ({ actor: `user:${id}`, name })).sort((a, b) => a.name.localeCompare(b.name));
}

export async function listEntries(
  platform: Platform,
  scope: Scope,
  query: z.output<typeof auditQuerySchema>,
): Promise<AuditPage> {
  const { action, actor, subject, from, to, before, limit } = query;
  const matches = and(
    action ? eq(auditEntries.action, action) : undefined,
    subject ? eq(auditEntries.subject, subject) : undefined,
    from ? gte(auditEntries.at, new Date(from)) : undefined,
    to ? lt(auditEntries.at, new Date(to)) : undefined,
    before ? lt(auditEntries.sequence, before) : undefined,
  );
  const { rows, titles, actions } = await readTenant(platform, scope, async (tx) => {
    const found: AuditEntry[] = [];
    for (const isTheirs of actor ? waysToCredit(actor) : [undefined]) {
      found.push(
        ...(await tx.db
          .select()
          .from(auditEntries)
          .where(and(matches, isTheirs))
          .orderBy(desc(auditEntries.sequence))
          .limit(limit + 1)),
      );
    }
    const rows = found.sort((a, b) => b.sequence - a.sequence).slice(0, limit + 1);
    const actions = before ? undefined : await listDistinct(tx.db, 'action');
    return { rows, actions, titles: await readTitles(platform, tx, rows) };
  });
  const entries = await withPeople(platform, scope, rows.slice(0, limit));
  return {
    entries: entries.map((entry) => ({ ...entry, at: entry.at.toISOString(), title: titles.get(entry.subject ?? '') })),
    hasMore: rows.length > limit,
    actions,
    people: before ? undefined : await listPeople(platform, scope),
  };
}
