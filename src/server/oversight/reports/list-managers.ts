import { gte, max, sum } from 'drizzle-orm';
import { MANAGER_IDS } from '../../../contract/chat/managers.js';
import type { Language } from '../../../contract/languages.js';
import type { ManagerSummary } from '../../../contract/oversight/dashboard.js';
import { describeManager, managerOf } from '../../../engine/knowledge/managers.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readRules } from '../../rules/read-rules.js';
import { questionCounts } from '../tables.js';

/** All twelve, with their use since the given day or ever. */
export async function listManagers(tx: TenantReader, language: Language, since?: string): Promise<ManagerSummary[]> {
  const { disabledManagers } = await readRules(tx);
  const { manager, questions, lastAt, day } = questionCounts;
  const uses = await tx.db
    .select({ manager, questions: sum(questions).mapWith(Number), lastAt: max(lastAt) })
    .from(questionCounts)
    .where(since ? gte(day, since) : undefined)
    .groupBy(manager);
  return MANAGER_IDS.map((id) => {
    const use = uses.find((row) => row.manager === id);
    return {
      id,
      ...describeManager(id, language),
      pillar: managerOf(id).pillar,
      enabled: !disabledManagers.includes(id),
      usageCount: use?.questions ?? 0,
      lastUsed: use?.lastAt?.toISOString() ?? null,
    };
  });
}
