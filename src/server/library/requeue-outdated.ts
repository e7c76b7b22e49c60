import { and, eq, sql } from 'drizzle-orm';
import { readerDigest } from '../../engine/analysis-digests.js';
import type { Platform } from '../platform/platform.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { IS_CURRENT } from './read-versions.js';
import { libraryVersions } from './tables.js';
import { requestUpdate } from './update-library.js';

/** Has the documents that another release read be read again. Until then their earlier text is still quoted. */
export function requeueOutdated(platform: Platform): Promise<void> {
  const isOutdated = and(
    IS_CURRENT,
    eq(libraryVersions.status, 'ready'),
    sql`${libraryVersions.reader} IS DISTINCT FROM ${readerDigest()}`,
  );
  return forEachTenant(
    platform,
    'library',
    (db) => db.selectDistinct({ tenantId: libraryVersions.tenantId }).from(libraryVersions).where(isOutdated),
    (scope) =>
      changeTenant(platform, scope, async (tx) => {
        tx.skipAudit();
        await tx.db.update(libraryVersions).set({ status: 'queued', progress: 0 }).where(isOutdated);
        await requestUpdate(platform, tx);
      }),
  );
}
