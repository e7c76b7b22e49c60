import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { notify } from '../../notifications/notify.js';
import type { Platform } from '../../platform/platform.js';
import { forEachTenant } from '../../platform/tenants/for-each-tenant.js';
import { changeTenant, type TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { readRules } from '../../rules/read-rules.js';
import { updateHeld } from '../held-state.js';
import { heldAnswers } from '../tables.js';
import { type Deciders, findDeciders, hasExpertFor } from './deciders.js';
import { escalate } from './escalate.js';

async function handleMissed(
  platform: Platform,
  tx: TenantWriter,
  missed: SQL | undefined,
  deciders: Deciders,
): Promise<void> {
  const rules = await readRules(tx);
  for (const held of await tx.db.select().from(heldAnswers).where(missed)) {
    const atFirstTier = held.tier === 'enterprise';
    tx.audit('hold.overdue', held.id, { tier: held.tier, priority: held.priority });
    await notify(platform, tx, atFirstTier ? 'deadline_missed' : 'expert_deadline_missed', { about: held });
    if (atFirstTier && hasExpertFor(deciders, rules, held.askerId)) await escalate(platform, tx, held, 'deadline');
    else await updateHeld(tx, held, { alertedAt: new Date() });
  }
}

/** A missed deadline escalates; with nobody above, the answer stays held and is reported once. It never approves. */
export function enforceDeadlines(platform: Platform): Promise<void> {
  const missed = and(
    eq(heldAnswers.status, 'pending'),
    isNull(heldAnswers.alertedAt),
    sql`coalesce(${heldAnswers.expertDeadline}, ${heldAnswers.enterpriseDeadline}) <= ${new Date().toISOString()}`,
  );
  return forEachTenant(
    platform,
    'review-deadlines',
    (db) => db.selectDistinct({ tenantId: heldAnswers.tenantId }).from(heldAnswers).where(missed),
    async (scope) => {
      const deciders = await findDeciders(platform, scope.tenantId);
      await changeTenant(platform, scope, (tx) => handleMissed(platform, tx, missed, deciders));
    },
  );
}
