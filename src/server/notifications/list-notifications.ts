import { and, arrayContains, desc, eq, inArray, ne, type SQL, sql } from 'drizzle-orm';
import type { NotificationsReply } from '../../contract/work/notifications.js';
import type { Subject } from '../../contract/work/subject.js';
import { organizationNames } from '../accounts/organization-names.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan, can } from '../platform/access/can.js';
import type { Queries } from '../platform/db/run-transaction.js';
import type { Platform } from '../platform/platform.js';
import { subjectOf } from '../platform/subjects/subject-columns.js';
import { nameSubjects } from '../platform/subjects/subject-source.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { admitsExperts } from '../rules/read-rules.js';
import { pageFor } from './page-for.js';
import { type NotificationRow, notificationReads, notifications, type Recipient } from './tables.js';

const SHOWN = 50;

/** Row-level security keeps array operators from using an index, so each of the two places is compared by itself. */
function addressedTo(audiences: Recipient[]): SQL {
  const at = (place: SQL): SQL => inArray(sql`${notifications.audience}[${place}]`, audiences);
  return sql`(${at(sql`1`)} OR ${at(sql`2`)})`;
}

export async function listNotifications(platform: Platform, scope: Scope): Promise<NotificationsReply> {
  assertCan(scope, 'notification.read');
  const { actor, roles, tenantId } = scope;
  const isExpert = can(scope, 'heldAnswer.reviewAsExpert');
  const latest = (db: Queries, ...conditions: SQL[]) =>
    db
      .select()
      .from(notifications)
      .where(and(sql`${notifications.exceptId} IS DISTINCT FROM ${actor.id}`, ...conditions))
      .orderBy(desc(notifications.createdAt))
      .limit(SHOWN);

  const forExperts = [arrayContains(notifications.audience, ['experts']), admitsExperts(notifications.tenantId)];
  const fromOthers = isExpert
    ? await acrossTenants(platform, 'expert-review', (db) =>
        latest(db, ne(notifications.tenantId, tenantId), ...forExperts),
      )
    : [];

  const organizations = await organizationNames(platform, [tenantId, ...fromOthers.map((row) => row.tenantId)]);

  return readTenant(platform, scope, async (tx) => {
    const { db, unseal } = tx;
    const audiences: Recipient[] = [...roles, `user:${actor.id}`, ...(isExpert ? (['experts'] as const) : [])];
    const own = await latest(db, addressedTo(audiences));
    const [mark] = await db.select().from(notificationReads).where(eq(notificationReads.userId, actor.id));
    // Another organisation's item stays unnamed: an expert's look at its text belongs in that organisation's audit log.
    const named = await nameSubjects(platform, tx, own.map(subjectOf));
    const present = (row: NotificationRow, subject: Subject | undefined) => ({
      id: row.id,
      kind: row.kind,
      subject: subject && named(subject),
      organizationName: organizations.get(row.tenantId) ?? '',
      requestId: row.subjectKind === 'held_answer' ? row.subjectId : null,
      priority: row.priority,
      note: row.note ? unseal(notifications.note, row.id, row.note) : undefined,
      path: pageFor(row),
      createdAt: row.createdAt.toISOString(),
      read: !!mark && row.createdAt <= mark.readUntil,
    });
    const shown = [...own, ...fromOthers]
      .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime())
      .slice(0, SHOWN)
      .map((row) => present(row, subjectOf(row)));
    return { notifications: shown, unread: shown.filter(({ read }) => !read).length };
  });
}
