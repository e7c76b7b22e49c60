import { and, eq, lt, notInArray, type SQL, sql } from 'drizzle-orm';
import { PLAN_IDS, PLANS } from '../../contract/commerce/plans.js';
import { conversations } from '../chat/tables.js';
import { heldAnswers } from '../oversight/tables.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';

/** The moment before which a row of `tenants` keeps nothing. It is null, and so matches nothing, if it keeps all. */
function cutoffFor({ settings }: Store): SQL {
  const cases = PLAN_IDS.map((plan) => sql`WHEN ${plan} THEN ${PLANS[plan].retentionHours}::integer`);
  const ofPlan = sql`CASE coalesce(${tenants.plan}, ${settings.VISITOR_PLAN}) ${sql.join(cases, sql` `)} END`;
  return sql`now() - make_interval(hours => coalesce(${tenants.retentionHours}, ${ofPlan}))`;
}

async function deleteExpired(tx: TenantWriter, cutoff: SQL): Promise<void> {
  // A decision needs a conversation to arrive in.
  const awaitingReview = tx.db
    .select({ id: heldAnswers.conversationId })
    .from(heldAnswers)
    .where(eq(heldAnswers.status, 'pending'));
  const deleted = await tx.db
    .delete(conversations)
    .where(
      and(
        lt(conversations.updatedAt, sql`(SELECT ${cutoff} FROM ${tenants})`),
        notInArray(conversations.id, awaitingReview),
      ),
    )
    .returning({ id: conversations.id });
  if (deleted.length > 0) tx.audit('conversations.expired', null, { count: deleted.length });
  else tx.skipAudit();
}

/** Drops visitors who have nothing left to keep, with their keys and chains, then everyone's expired conversations. */
export async function applyRetention(store: Store): Promise<void> {
  const cutoff = cutoffFor(store);
  await acrossTenants(store, 'retention', (db) =>
    db.delete(tenants).where(and(eq(tenants.kind, 'visitor'), lt(tenants.activeAt, cutoff))),
  );
  await forEachTenant(
    store,
    'retention',
    (db) =>
      db
        .selectDistinct({ tenantId: tenants.id })
        .from(tenants)
        .innerJoin(conversations, eq(conversations.tenantId, tenants.id))
        .where(lt(conversations.updatedAt, cutoff)),
    (scope) => changeTenant(store, scope, (tx) => deleteExpired(tx, cutoff)),
  );
}
