import { eq } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { releaseRecords } from './records/keep-records.js';
import { assessments } from './tables.js';

/** Its decisions, Statement and tasks go with it, and the attached records that serve no other. */
export async function deleteAssessment(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  assertCan(scope, 'assessment.delete');
  await changeTenant(platform, scope, async (tx) => {
    const [found] = await tx.db
      .select({ framework: assessments.framework })
      .from(assessments)
      .where(eq(assessments.id, id));
    if (!found) throw notFound('assessment');
    await releaseRecords(tx, found.framework);
    await tx.db.delete(assessments).where(eq(assessments.id, id));
    tx.audit('assessment.deleted', id, found);
  });
}
