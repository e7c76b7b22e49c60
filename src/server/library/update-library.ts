import { ModelsUnavailableError } from '../../engine/models/models-unavailable-error.js';
import { authorizeSystem } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Job } from '../platform/jobs/job.js';
import type { Platform } from '../platform/platform.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { claimVersion, IS_WAITING } from './claim-version.js';
import { libraryIdle } from './hooks.js';
import { processVersion } from './process-version.js';
import { IS_UNFINISHED } from './read-versions.js';
import { libraryVersions } from './tables.js';

/** After this long a library goes to the back of the queue, so that a large one does not keep others waiting. */
const TURN_MILLISECONDS = 20_000;

/** The tables say what is left to do, and the job only wakes a worker. So it can stop anywhere, or run twice. */
export const updateLibrary: Job<Platform, { tenantId: string }> = {
  name: 'update-library',
  oneWaitingPer: ({ tenantId }) => tenantId,
  async run(platform, { tenantId }, stopping) {
    const scope = await authorizeSystem(platform, 'library', tenantId);
    const turnEnds = Date.now() + TURN_MILLISECONDS;
    try {
      while (Date.now() < turnEnds) {
        await platform.engine.models.eventuallyReady(stopping);
        const claim = await claimVersion(platform, scope);
        if (claim) await processVersion(platform, scope, claim, stopping);
        else if (!(await libraryIdle.call(platform, { platform, scope, signal: stopping })).includes(true)) return;
      }
    } catch (error) {
      // A document, or the whole organisation, may be deleted at any point.
      const isGone = error instanceof ApiError && error.code === 'not_found';
      if (!isGone && !stopping.aborted && !(error instanceof ModelsUnavailableError)) throw error;
    }
    await changeTenant(platform, scope, (tx) => requestUpdate(platform, tx)).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
    });
  },
};

export function requestUpdate({ jobs }: Platform, tx: TenantWriter): Promise<void> {
  return jobs.enqueue(tx, updateLibrary, { tenantId: tx.scope.tenantId });
}

/** Wakes a worker for whatever a stopped process left. With `all`, no claim is believed. */
export function resumeLibraries(platform: Platform, which: 'all' | 'expired'): Promise<void> {
  return forEachTenant(
    platform,
    'library',
    (db) =>
      db
        .selectDistinct({ tenantId: libraryVersions.tenantId })
        .from(libraryVersions)
        .where(which === 'all' ? IS_UNFINISHED : IS_WAITING),
    (scope) =>
      changeTenant(platform, scope, async (tx) => {
        tx.skipAudit();
        if (which === 'all') await tx.db.update(libraryVersions).set({ claimedUntil: null }).where(IS_UNFINISHED);
        await requestUpdate(platform, tx);
      }),
  );
}
