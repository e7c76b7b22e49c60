import { and, desc, eq, or, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type {
  GovernedOrganization,
  OrganizationDetails,
  OverdueReply,
} from '../../../contract/oversight/governance.js';
import type { QueuePageQuery } from '../../../contract/oversight/review-queue.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import { organizationNames } from '../../accounts/organization-names.js';
import { notify } from '../../notifications/notify.js';
import { notifications } from '../../notifications/tables.js';
import { authorizeSystem, type Scope } from '../../platform/access/authorize.js';
import { ApiError, notFound } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import type { Store } from '../../platform/store.js';
import { tenants } from '../../platform/tables.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { changeTenant, readTenant } from '../../platform/tenants/tenant-transaction.js';
import { admitsExperts } from '../../rules/read-rules.js';
import { updateHeld } from '../held-state.js';
import { findHeld } from '../queue/claim.js';
import { expertFor } from '../queue/list-expert-queue.js';
import {
  countWhere,
  DUE_AT,
  IS_OVERDUE,
  MEAN_REVIEW_MINUTES,
  PENDING_OF_TENANT,
  REVIEW_COUNTS,
  standingOf,
} from '../standing.js';
import { heldAnswers } from '../tables.js';

async function withNames<Row extends { organizationId: string }>(store: Store, rows: Row[]) {
  const names = await organizationNames(store);
  return rows.map((row) => ({ ...row, organizationName: names.get(row.organizationId) ?? row.organizationId }));
}

/** Those with the most overdue come first. */
export async function listOrganizations(store: Store, only?: SQL): Promise<GovernedOrganization[]> {
  const rows = await acrossTenants(store, 'governance', (db) =>
    db
      .select({ organizationId: tenants.id, expertAccess: admitsExperts(tenants.id), ...REVIEW_COUNTS })
      .from(tenants)
      .leftJoin(heldAnswers, PENDING_OF_TENANT)
      .where(and(or(eq(tenants.kind, 'organization'), eq(tenants.plan, 'enterprise')), only))
      .groupBy(tenants.id),
  );
  return (await withNames(store, rows))
    .map((row) => ({ ...row, ...standingOf(row) }))
    .sort((a, b) => b.overdueReviews - a.overdueReviews || a.organizationName.localeCompare(b.organizationName));
}

export async function listOverdue(store: Store, { limit, offset }: QueuePageQuery): Promise<OverdueReply> {
  const rows = await acrossTenants(store, 'governance', (db) =>
    db
      .select({
        requestId: heldAnswers.id,
        organizationId: heldAnswers.tenantId,
        priority: heldAnswers.priority,
        riskIndex: heldAnswers.riskScore,
        flaggedAt: heldAnswers.flaggedAt,
        hoursOverdue: sql`round((extract(epoch FROM now() - ${DUE_AT}) / 3600)::numeric, 1)`.mapWith(Number),
      })
      .from(heldAnswers)
      .where(and(IS_OVERDUE, admitsExperts(heldAnswers.tenantId)))
      .orderBy(DUE_AT, heldAnswers.id)
      .offset(offset)
      .limit(limit + 1),
  );
  const shown = await withNames(store, rows.slice(0, limit));
  return {
    overdueReviews: shown.map((row) => ({ ...row, flaggedAt: row.flaggedAt?.toISOString() ?? null })),
    more: rows.length > limit,
  };
}

async function openOrganization(store: Store, id: string, caller?: Scope): Promise<[GovernedOrganization, Scope]> {
  const [found] = z.guid().safeParse(id).success ? await listOrganizations(store, eq(tenants.id, id)) : [];
  if (!found) throw notFound('organization');
  return [found, await authorizeSystem(store, 'governance', found.organizationId, caller)];
}

/** Counts, and what experts have written to it. */
export async function describeOrganization(store: Store, id: string): Promise<OrganizationDetails> {
  const [organization, scope] = await openOrganization(store, id);
  return readTenant(store, scope, async ({ db, unseal }) => {
    const [figures] = await db
      .select({
        approvedReviews: countWhere(eq(heldAnswers.status, 'approved')),
        rejectedReviews: countWhere(eq(heldAnswers.status, 'rejected')),
        escalatedReviews: countWhere(eq(heldAnswers.tier, 'expert')),
        meanReviewMinutes: MEAN_REVIEW_MINUTES,
        meanQualityScore: sql<number | null>`round(avg(${heldAnswers.qualityScore}), 1)::float8`,
      })
      .from(heldAnswers);
    const written = await db
      .select()
      .from(notifications)
      .where(and(eq(notifications.kind, 'expert_note'), admitsExperts(notifications.tenantId)))
      .orderBy(desc(notifications.createdAt))
      .limit(50);
    const notes = written.flatMap(({ id, note, createdAt }) =>
      note ? { id, note: unseal(notifications.note, id, note), createdAt: createdAt.toISOString() } : [],
    );
    return { ...organization, ...(figures as NonNullable<typeof figures>), notes };
  });
}

export async function addNote(platform: Platform, expert: Scope, organizationId: string, note: string): Promise<void> {
  const [{ expertAccess }, scope] = await openOrganization(platform, organizationId, expert);
  if (!expertAccess) throw new ApiError('forbidden', 'expertAccessOffThere');
  await changeTenant(platform, scope, async (tx) => {
    const id = await notify(platform, tx, 'expert_note', { note: redactForStorage(note) });
    tx.audit('expert.noted', id, { expertId: expert.actor.id });
  });
}

/** Flagging twice tells the organisation once. */
export async function flagBreach(platform: Platform, caller: Scope, requestId: string): Promise<void> {
  const expert = await expertFor(platform, caller, requestId);
  await changeTenant(platform, expert.scope, async (tx) => {
    const held = await findHeld(tx, requestId);
    const overdue = await tx.db.$count(heldAnswers, and(eq(heldAnswers.id, held.id), IS_OVERDUE));
    if (overdue === 0) throw new ApiError('conflict', 'notOverdue');
    if (held.flaggedAt) return;
    await updateHeld(tx, held, { flaggedAt: new Date() });
    tx.audit('hold.flagged', held.id, { expertId: expert.id });
    await notify(platform, tx, 'breach_flagged', { about: held });
  });
}
