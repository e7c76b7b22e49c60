import { eq } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { assessments } from './tables.js';

/** Its decisions, records and tasks go with it. */
export async function deleteAssessment(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  assertCan(scope, 'assessment.delete');
  await changeTenant(platform, scope, async (tx) => {
    const [deleted] = await tx.db
      .delete(assessments)
      .where(eq(assessments.id, id))
      .returning({ framework: assessments.framework });
    if (!deleted) throw notFound('Assessment');
    tx.audit('assessment.deleted', id, deleted);
  });
}
