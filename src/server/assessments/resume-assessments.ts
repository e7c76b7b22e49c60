import { isNotNull, ne } from 'drizzle-orm';
import { judgeDigest } from '../../engine/analysis-digests.js';
import { requeueOutdated } from '../library/requeue-outdated.js';
import { requestUpdate } from '../library/update-library.js';
import type { Platform } from '../platform/platform.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { markPending } from './mark-pending.js';
import { assessmentEvidence, assessments } from './tables.js';

/** Wakes a worker for the runs that a stopped process left. */
export function resumeAssessments(platform: Platform): Promise<void> {
  return forEachTenant(
    platform,
    'library',
    (db) =>
      db.selectDistinct({ tenantId: assessments.tenantId }).from(assessments).where(isNotNull(assessments.pending)),
    (scope) => changeTenant(platform, scope, (tx) => requestUpdate(platform, tx)),
  );
}

/** Runs again the assessments that another release judged. People's decisions stay, flagged where the evidence moves. */
export async function rerunOutdated(platform: Platform): Promise<void> {
  // First, since a run waits for the documents that are being read.
  await requeueOutdated(platform);
  const { tenantId, method } = assessmentEvidence;
  await forEachTenant(
    platform,
    'library',
    (db) => db.selectDistinct({ tenantId }).from(assessmentEvidence).where(ne(method, judgeDigest())),
    (scope) =>
      changeTenant(platform, scope, async (tx) => {
        tx.skipAudit();
        await markPending(tx, 'rerun');
      }),
  );
}
