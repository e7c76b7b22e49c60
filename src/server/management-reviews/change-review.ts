import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import {
  MAX_MANAGEMENT_REVIEWS,
  type ManagementReview,
  type MinutesChange,
} from '../../contract/compliance/management-reviews.js';
import type { Language } from '../../contract/languages.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { readPeople } from '../accounts/read-people.js';
import { readViewer } from '../library/viewer.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan, canAttempt, forbidden } from '../platform/access/can.js';
import { ApiError, changedMeanwhile } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { gatherFacts } from './gather-facts.js';
import { findReview, readReview } from './read-reviews.js';
import { managementReviews } from './tables.js';

function assertDraft({ approval }: ManagementReview): void {
  if (approval) throw new ApiError('conflict', 'minutesApproved');
}

/** Begins the minutes, filled in with what the organisation has on record. */
export async function startReview(
  platform: Platform,
  scope: Scope,
  { heldOn, language }: { heldOn: string; language: Language },
): Promise<ManagementReview> {
  assertCan(scope, 'managementReview.update');
  const viewer = await readViewer(platform, scope, language);
  const gathered = await readTenant(platform, scope, (tx) => gatherFacts(platform, tx, viewer, heldOn));
  const id = randomUUID();
  await changeTenant(platform, scope, async (tx) => {
    if ((await tx.db.$count(managementReviews)) >= MAX_MANAGEMENT_REVIEWS) {
      throw new ApiError('conflict', { key: 'tooManyManagementReviews', limit: MAX_MANAGEMENT_REVIEWS });
    }
    const body = tx.seal(managementReviews.body, id, { ...gathered, texts: {} });
    await tx.db
      .insert(managementReviews)
      .values({ tenantId: scope.tenantId, id, heldOn, body, createdBy: scope.actor.id });
    tx.audit('minutes.created', id, { date: heldOn });
  });
  return readReview(platform, scope, { id });
}

export async function changeReview(
  platform: Platform,
  scope: Scope,
  { id, language, heldOn, texts = {}, gather, revision }: MinutesChange & { id: string; language: Language },
): Promise<ManagementReview> {
  assertCan(scope, 'managementReview.update');
  const viewer = await readViewer(platform, scope, language);
  // Reading six registers takes too long to hold the organisation's lock for.
  const gathered = await readTenant(platform, scope, async (tx) => {
    const review = await findReview(platform, tx, viewer.people, id);
    assertDraft(review);
    const day = heldOn ?? review.heldOn;
    return gather || day !== review.heldOn ? gatherFacts(platform, tx, viewer, day) : undefined;
  });
  await changeTenant(platform, scope, async (tx) => {
    const review = await findReview(platform, tx, viewer.people, id);
    assertDraft(review);
    if (revision !== undefined && revision !== review.revision) throw changedMeanwhile(review);
    const { facts, since, gatheredAt } = gathered ?? review;
    const typed = Object.fromEntries(Object.entries(texts).map(([field, text]) => [field, redactForStorage(text)]));
    const body = { facts, since, gatheredAt, texts: { ...review.texts, ...typed } };
    await tx.db
      .update(managementReviews)
      .set({
        heldOn,
        body: tx.seal(managementReviews.body, review.id, body),
        revision: review.revision + 1,
        changedBy: scope.actor.id,
      })
      .where(eq(managementReviews.id, id));
    tx.audit('minutes.changed', review.id, { fields: Object.keys(texts).join() });
  });
  return readReview(platform, scope, { id });
}

/** Its actions go with it. */
export async function deleteReview(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  if (!canAttempt(scope, 'managementReview.delete')) throw forbidden();
  const people = await readPeople(platform, scope);
  await changeTenant(platform, scope, async (tx) => {
    const review = await findReview(platform, tx, people, id);
    assertDraft(review);
    if (!review.canDelete) throw forbidden();
    await tx.db.delete(managementReviews).where(eq(managementReviews.id, id));
    tx.audit('minutes.deleted', review.id);
  });
}
