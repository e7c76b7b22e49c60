import { isDeepStrictEqual } from 'node:util';
import type { Rules, RulesChange } from '../../contract/oversight/rules.js';
import { changedMeanwhile } from '../platform/api-error.js';
import { defineHook, type Listening } from '../platform/hooks.js';
import { tenants } from '../platform/tables.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readRules } from './read-rules.js';
import { organizationRules } from './tables.js';

/** The terms are people's words, so the log has only their number. */
function audited({ maskingTerms, ...rules }: Rules) {
  return {
    ...rules,
    maskingTerms,
    termCounts: { always: maskingTerms.always.length, never: maskingTerms.never.length },
  };
}

/** In the transaction that saves rules which admit no experts. */
export const expertsBarred = defineHook<TenantWriter>();

/** Answers that are already held keep their deadlines. */
export async function changeRules(
  features: Listening,
  tx: TenantWriter,
  { seen, ...change }: RulesChange,
): Promise<Rules> {
  const { tenantId } = tx.scope;
  const before = await readRules(tx);
  if (!isDeepStrictEqual({ ...before, ...seen }, before)) throw changedMeanwhile(before);
  const rules = { ...before, ...change };
  const { expertAccess, retentionDays, ...rest } = rules;
  const row = { expertAccess: change.expertAccess, body: tx.seal(organizationRules.body, tenantId, rest) };
  await tx.db
    .insert(organizationRules)
    .values({ tenantId, ...row })
    .onConflictDoUpdate({ target: organizationRules.tenantId, set: row });
  if (retentionDays !== before.retentionDays) {
    await tx.db.update(tenants).set({ retentionHours: retentionDays && retentionDays * 24 });
  }

  tx.audit('rules.changed', null, changesBetween(audited(before), audited(rules), ['maskingTerms']));
  if (!expertAccess) await expertsBarred.call(features, tx);
  return rules;
}
