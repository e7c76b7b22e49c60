import { isDeepStrictEqual } from 'node:util';
import type { Rules } from '../../contract/rules.js';
import { recallFromExperts } from '../oversight/escalate.js';
import { tenants } from '../platform/tables.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readRules } from './read-rules.js';
import { organizationRules } from './tables.js';

/** Answers that are already held keep their deadlines. */
export async function changeRules(tx: TenantWriter, change: Partial<Rules>): Promise<Rules> {
  const { tenantId } = tx.scope;
  const before = await readRules(tx);
  const rules = { ...before, ...change };
  const { expertAccess, retentionDays, ...rest } = rules;
  const row = { expertAccess, body: tx.seal(organizationRules.body, tenantId, rest) };
  await tx.db
    .insert(organizationRules)
    .values({ tenantId, ...row })
    .onConflictDoUpdate({ target: organizationRules.tenantId, set: row });
  if (retentionDays !== before.retentionDays) {
    await tx.db.update(tenants).set({ retentionHours: retentionDays && retentionDays * 24 });
  }

  const names = Object.keys(rules) as (keyof Rules)[];
  tx.audit('rules.changed', null, {
    changed: names.filter((name) => !isDeepStrictEqual(before[name], rules[name])).join(' '),
    holdThreshold: rules.holdThreshold,
    selfReview: rules.selfReview,
    expertAccess,
    retentionDays,
  });
  if (!expertAccess) await recallFromExperts(tx);
  return rules;
}
