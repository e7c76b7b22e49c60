import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import type { ExpertItem, ExpertQueue, QueueQuery } from '../../../contract/oversight/review-queue.js';
import { organizationNames } from '../../accounts/organization-names.js';
import { authorizeSystem, type Scope } from '../../platform/access/authorize.js';
import { notFound } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { changeTenant, type TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { admitsExperts } from '../../rules/read-rules.js';
import { MINUTE_MS, updateHeld } from '../held-state.js';
import { type HeldAnswer, heldAnswers } from '../tables.js';
import { presentItem } from './list-queue.js';
import { inOrderOf, pageQueue, pendingAt } from './page-queue.js';
import { mayRead, type Reviewer, reviewerOf } from './reviewer.js';

/** An open queue asks every ten seconds, which is one view and not hundreds. */
const VIEW_LASTS_MS = 15 * MINUTE_MS;

const expertIn = async (store: Store, caller: Scope, tenantId: string): Promise<Reviewer> =>
  reviewerOf(store, caller, 'expert', await authorizeSystem(store, 'expert-review', tenantId, caller));

/** The caller as an expert in the organisation that holds this item, if it admits experts. */
export async function expertFor(store: Store, caller: Scope, requestId: string): Promise<Reviewer> {
  const admitted = and(eq(heldAnswers.id, requestId), admitsExperts(heldAnswers.tenantId));
  const [found] = z.guid().safeParse(requestId).success
    ? await acrossTenants(store, 'expert-review', (db) =>
        db.select({ tenantId: heldAnswers.tenantId }).from(heldAnswers).where(admitted),
      )
    : [];
  if (!found) throw notFound('review');
  return expertIn(store, caller, found.tenantId);
}

async function view(tx: TenantWriter, expert: Reviewer, held: HeldAnswer, name: string): Promise<ExpertItem> {
  if (Date.now() - (held.expertViews[expert.id] ?? 0) > VIEW_LASTS_MS) {
    await updateHeld(tx, held, { expertViews: { ...held.expertViews, [expert.id]: Date.now() } });
    tx.audit('hold.viewed', held.id, { expertId: expert.id });
  }
  const deadline = held.expertDeadline ?? held.enterpriseDeadline;
  return {
    ...presentItem(tx, held),
    organizationId: held.tenantId,
    organizationName: name,
    expertSlaDeadline: deadline.toISOString(),
    isExpertSlaBreached: deadline <= new Date(),
    enterpriseReviewNotes: tx.unseal(heldAnswers.body, held.id, held.body).maskedNotes ?? null,
    escalationCause: held.escalationCause ?? 'reviewer',
  };
}

/** Escalated items only. Each is opened inside its own tenant, whose audit log gets the view. */
export async function listExpertQueue(store: Store, caller: Scope, query: QueueQuery): Promise<ExpertQueue> {
  // The expert's own questions can only be in their own organisation, so its rules decide about them.
  const atHome = await reviewerOf(store, caller, 'expert');
  const { items, ...summary } = await acrossTenants(store, 'expert-review', (db) =>
    pageQueue(db, atHome, query, admitsExperts(heldAnswers.tenantId)),
  );
  const names = await organizationNames(store);
  const ids = items.map(({ id }) => id);
  const stillWaiting = and(inArray(heldAnswers.id, ids), pendingAt('expert'), admitsExperts(heldAnswers.tenantId));
  const reviews: ExpertItem[] = [];
  for (const tenantId of new Set(items.map((item) => item.tenantId))) {
    const expert = await expertIn(store, caller, tenantId);
    await changeTenant(store, expert.scope, async (tx) => {
      for (const held of await tx.db.select().from(heldAnswers).where(stillWaiting)) {
        if (mayRead(expert, held)) reviews.push(await view(tx, expert, held, names.get(tenantId) ?? tenantId));
      }
    });
  }
  return { reviews: inOrderOf(items, reviews), ...summary };
}
