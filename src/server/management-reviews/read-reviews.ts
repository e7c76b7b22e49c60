import { desc, eq } from 'drizzle-orm';
import type { ManagementReview, ManagementReviews } from '../../contract/compliance/management-reviews.js';
import { type People, readPeople } from '../accounts/read-people.js';
import { readLatestApprovals } from '../approvals/read-approvals.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan, can } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { isAbout } from '../platform/subjects/subject-columns.js';
import { readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readTasks } from '../tasks/list-tasks.js';
import { tasks } from '../tasks/tables.js';
import { managementReviews } from './tables.js';

export const subjectOfReview = (id: string) => ({ kind: 'management_review', id }) as const;

/** The latest first. */
export async function readSummaries(tx: TenantReader, people: People): Promise<ManagementReviews['reviews']> {
  const { id, heldOn, createdAt } = managementReviews;
  const rows = await tx.db.select({ id, heldOn }).from(managementReviews).orderBy(desc(heldOn), desc(createdAt));
  const approvals = await readLatestApprovals(tx, people, 'management_review');
  return rows.map((row) => ({ ...row, approval: approvals.get(row.id) }));
}

export async function findReview(
  platform: Platform,
  tx: TenantReader,
  people: People,
  wanted: string,
): Promise<ManagementReview> {
  const [row] = await tx.db.select().from(managementReviews).where(eq(managementReviews.id, wanted));
  if (!row) throw notFound('record');
  const { id, heldOn, body, revision, createdBy, changedBy } = row;
  const approval = (await readLatestApprovals(tx, people, 'management_review', [id])).get(id);
  return {
    ...{ id, heldOn, revision, approval },
    ...tx.unseal(managementReviews.body, id, body),
    tasks: await readTasks(platform, tx, people, isAbout(tasks, subjectOfReview(id))),
    changedBy: changedBy ? people.named(changedBy) : undefined,
    canApprove: can(tx.scope, 'approval.give'),
    canDelete: !approval && can(tx.scope, 'managementReview.delete', { ownerId: createdBy }),
  };
}

export async function listReviews(platform: Platform, scope: Scope): Promise<ManagementReviews> {
  assertCan(scope, 'managementReview.read');
  const people = await readPeople(platform, scope);
  return { reviews: await readTenant(platform, scope, (tx) => readSummaries(tx, people)) };
}

export async function readReview(platform: Platform, scope: Scope, { id }: { id: string }): Promise<ManagementReview> {
  assertCan(scope, 'managementReview.read');
  const people = await readPeople(platform, scope);
  return readTenant(platform, scope, (tx) => findReview(platform, tx, people, id));
}
