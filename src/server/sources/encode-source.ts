import { and, eq, sql } from 'drizzle-orm';
import { ownVectorBatches } from '../../engine/knowledge/import/own-catalogue.js';
import { encodeRecords } from '../../engine/models/stored-vectors.js';
import { authorizeSystem, type Scope } from '../platform/access/authorize.js';
import { toApiError } from '../platform/http/reply-with-error.js';
import type { Job } from '../platform/jobs/job.js';
import type { Platform } from '../platform/platform.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { ownSources } from './tables.js';

/** After this long the vectors so far are stored, and the source goes to the back of the queue. */
const TURN_MILLISECONDS = 10_000;
const MAX_FAULTS = 3;
const UNAVAILABLE_PAUSE_MILLISECONDS = 15_000;

const IS_IMPORTING = eq(ownSources.status, 'importing');

/** Whether the source is still there to be changed: removing it is how an import is cancelled. */
async function change(tx: TenantWriter, id: string, values: Partial<typeof ownSources.$inferInsert>): Promise<boolean> {
  tx.skipAudit();
  const changed = await tx.db
    .update(ownSources)
    .set(values)
    .where(and(eq(ownSources.id, id), IS_IMPORTING))
    .returning({ id: ownSources.id });
  return changed.length > 0;
}

/** A turn counts as a fault until it ends, since one that takes the process down leaves nobody to count it. */
async function beginTurn(tx: TenantWriter, id: string) {
  tx.skipAudit();
  const [row] = await tx.db
    .update(ownSources)
    .set({ faults: sql`${ownSources.faults} + 1` })
    .where(and(eq(ownSources.id, id), IS_IMPORTING))
    .returning();
  if (!row) return undefined;
  if (row.faults > MAX_FAULTS) {
    await change(tx, id, { status: 'failed' });
    return undefined;
  }
  const source = tx.unseal(ownSources.body, id, row.body);
  return { source, vectors: tx.unseal(ownSources.vectors, id, row.vectors), done: row.encodedBatches };
}

async function takeTurn(platform: Platform, scope: Scope, id: string, signal: AbortSignal): Promise<void> {
  const begun = await changeTenant(platform, scope, (tx) => beginTurn(tx, id));
  if (!begun) return;
  const { models } = platform.engine;
  const batches = ownVectorBatches(models, begun.source);
  const records = [begun.vectors];
  const turnEnds = Date.now() + TURN_MILLISECONDS;
  let { done } = begun;
  let resumeAt: Date | undefined;
  try {
    for (const batch of batches.slice(done)) {
      records.push(await encodeRecords(models, [batch], { signal }));
      done += 1;
      if (done === batches.length || Date.now() > turnEnds) break;
      if (!(await changeTenant(platform, scope, (tx) => change(tx, id, { progress: done / batches.length })))) return;
    }
  } catch (error) {
    // A shutdown, or models that are not there yet, say nothing about the source.
    if (!signal.aborted && toApiError(error).code !== 'unavailable') throw error;
    if (!signal.aborted) resumeAt = new Date(Date.now() + UNAVAILABLE_PAUSE_MILLISECONDS);
  }

  await changeTenant(platform, scope, async (tx) => {
    const status = done < batches.length ? 'importing' : 'ready';
    const vectors = tx.seal(ownSources.vectors, id, Buffer.concat(records));
    const progress = Math.min(1, done / batches.length);
    const isThere = await change(tx, id, { status, progress, vectors, encodedBatches: done, faults: 0 });
    if (isThere && status === 'importing') await requestEncoding(platform, tx, id, resumeAt);
  });
}

/** The source's row says how far it has come, and the job only wakes a worker. So it can stop anywhere, or run twice. */
export const encodeSource: Job<Platform, { tenantId: string; id: string }> = {
  name: 'encode-source',
  oneWaitingPer: ({ id }) => id,
  async run(platform, { tenantId, id }, stopping) {
    await takeTurn(platform, await authorizeSystem(platform, 'sources', tenantId), id, stopping).catch(
      (error: unknown) => {
        // The organisation may be erased at any point.
        if (toApiError(error).code !== 'not_found') throw error;
      },
    );
  },
};

export function requestEncoding({ jobs }: Platform, tx: TenantWriter, id: string, startAfter?: Date): Promise<void> {
  return jobs.enqueue(tx, encodeSource, { tenantId: tx.scope.tenantId, id }, startAfter);
}

/** Wakes a worker for imports whose job is gone, as after a restore or a long outage of the database. */
export function resumeImports(platform: Platform): Promise<void> {
  return forEachTenant(
    platform,
    'sources',
    (db) => db.select({ tenantId: ownSources.tenantId, id: ownSources.id }).from(ownSources).where(IS_IMPORTING),
    (scope, { id }) =>
      changeTenant(platform, scope, (tx) => {
        tx.skipAudit();
        return requestEncoding(platform, tx, id);
      }),
  );
}
