import { isNotNull } from 'drizzle-orm';
import { requestUpdate } from '../library/update-library.js';
import type { Platform } from '../platform/platform.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { assessments } from './tables.js';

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
