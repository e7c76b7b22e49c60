import { and, arrayContains, desc, eq, inArray, ne, type SQL, sql } from 'drizzle-orm';
import type { NotificationsReply } from '../../contract/notifications.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Queries } from '../platform/db/run-transaction.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { admitsExperts } from '../rules/read-rules.js';
import { isExpert, pageFor } from './page-for.js';
import { type Audience, type NotificationRow, notificationReads, notifications } from './tables.js';

const SHOWN = 50;

/** Row-level security keeps array operators from using an index, so each of the two places is compared by itself. */
function addressedTo(audiences: Audience[]): SQL {
  const at = (place: SQL): SQL => inArray(sql`${notifications.audience}[${place}]`, audiences);
  return sql`(${at(sql`1`)} OR ${at(sql`2`)})`;
}

export async function listNotifications(store: Store, scope: Scope): Promise<NotificationsReply> {
  const { actor, roles, tenantId } = scope;
  const latest = (db: Queries, ...conditions: SQL[]) =>
    db
      .select()
      .from(notifications)
      .where(and(sql`${notifications.exceptId} IS DISTINCT FROM ${actor.id}`, ...conditions))
      .orderBy(desc(notifications.createdAt))
      .limit(SHOWN);

  const forExperts = [arrayContains(notifications.audience, ['experts']), admitsExperts(notifications.tenantId)];
  const fromOthers = isExpert(roles)
    ? await acrossTenants(store, 'expert-review', (db) =>
        latest(db, ne(notifications.tenantId, tenantId), ...forExperts),
      )
    : [];

  return readTenant(store, scope, async ({ db, unseal }) => {
    const audiences: Audience[] = [...roles, `user:${actor.id}`, ...(isExpert(roles) ? (['experts'] as const) : [])];
    const own = await latest(db, addressedTo(audiences));
    const [mark] = await db.select().from(notificationReads).where(eq(notificationReads.userId, actor.id));
    const present = (row: NotificationRow) => ({
      id: row.id,
      kind: row.kind,
      requestId: row.subjectKind === 'held_answer' ? row.subjectId : null,
      priority: row.priority,
      note: row.note ? unseal(notifications.note, row.id, row.note) : undefined,
      path: pageFor(row, roles),
      createdAt: row.createdAt.toISOString(),
      read: !!mark && row.createdAt <= mark.readUntil,
    });
    const shown = [...own, ...fromOthers]
      .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime())
      .slice(0, SHOWN)
      .map(present);
    return { notifications: shown, unread: shown.filter(({ read }) => !read).length };
  });
}
