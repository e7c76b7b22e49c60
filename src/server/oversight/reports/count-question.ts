import { sql } from 'drizzle-orm';
import type { ManagerId } from '../../../contract/chat/managers.js';
import type { TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { questionCounts } from '../tables.js';

export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

export async function countQuestion({ db, scope }: TenantWriter, manager: ManagerId | undefined): Promise<void> {
  const lastAt = new Date();
  await db
    .insert(questionCounts)
    .values({ tenantId: scope.tenantId, day: dayOf(lastAt), manager: manager ?? '', questions: 1, lastAt })
    .onConflictDoUpdate({
      target: [questionCounts.tenantId, questionCounts.day, questionCounts.manager],
      set: { questions: sql`${questionCounts.questions} + 1`, lastAt },
    });
}
