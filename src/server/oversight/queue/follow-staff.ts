import { and, eq, isNotNull, or } from 'drizzle-orm';
import { notify } from '../../notifications/notify.js';
import { authorizeSystem } from '../../platform/access/authorize.js';
import type { Platform } from '../../platform/platform.js';
import { forEachTenant } from '../../platform/tenants/for-each-tenant.js';
import { changeTenant, readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readRules } from '../../rules/read-rules.js';
import { claimantOf, UNCLAIMED, updateHeld } from '../held-state.js';
import { IS_PENDING } from '../standing.js';
import { heldAnswers } from '../tables.js';
import { type Deciders, findDeciders, hasExpertFor, hasReviewerFor } from './deciders.js';
import { recall } from './escalate.js';

const IN_SOMEONES_HANDS = and(IS_PENDING, or(isNotNull(heldAnswers.claimedBy), eq(heldAnswers.tier, 'expert')));

async function findStranded(tx: TenantReader, deciders: Deciders) {
  const rules = await readRules(tx);
  return (await tx.db.select().from(heldAnswers).where(IN_SOMEONES_HANDS)).flatMap((held) => {
    const claimant = claimantOf(held);
    if (claimant && deciders[held.tier].includes(claimant)) return [];
    const hasReviewer = hasReviewerFor(deciders, rules, held.askerId);
    const returns =
      held.tier === 'expert' &&
      (!hasExpertFor(deciders, rules, held.askerId) || (held.escalationCause === 'no_reviewer' && hasReviewer));
    return returns || claimant ? { held, returns, hasReviewer } : [];
  });
}

/**
 * Ends the claims of those who may no longer review, and takes back from the experts what none of them can decide,
 * or what went there only for want of a reviewer.
 */
export async function followStaff(platform: Platform, tenantId: string): Promise<Deciders> {
  const deciders = await findDeciders(platform, tenantId);
  const scope = await authorizeSystem(platform, 'review-deadlines', tenantId);
  // Open queues ask every ten seconds, and should not take the tenant's write lock for nothing.
  if ((await readTenant(platform, scope, (tx) => findStranded(tx, deciders))).length === 0) return deciders;
  await changeTenant(platform, scope, async (tx) => {
    for (const { held, returns, hasReviewer } of await findStranded(tx, deciders)) {
      if (returns) {
        await recall(tx, held);
        await notify(platform, tx, hasReviewer ? 'held' : 'unattended', { about: held });
      } else {
        await updateHeld(tx, held, UNCLAIMED);
        tx.audit('hold.released', held.id, { reviewerId: held.claimedBy, tier: held.tier });
      }
    }
  });
  return deciders;
}

export function followStaffEverywhere(platform: Platform): Promise<void> {
  return forEachTenant(
    platform,
    'review-deadlines',
    (db) => db.selectDistinct({ tenantId: heldAnswers.tenantId }).from(heldAnswers).where(IN_SOMEONES_HANDS),
    async ({ tenantId }) => void (await followStaff(platform, tenantId)),
  );
}
