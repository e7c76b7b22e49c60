import { and, eq, gt, not, sql } from 'drizzle-orm';
import { ApiError } from './api-error.js';
import type { Store } from './store.js';
import { idempotencyKeys } from './tables.js';
import type { TenantReader, TenantWriter } from './tenants/tenant-transaction.js';

/**
 * What earlier sendings of one request have made. Recall and record in the transaction that makes it: a tenant's
 * changes take turns, so of two sendings at once, on any servers, the later finds the earlier's work.
 */
export interface TrackedRequest<Progress> {
  recall(tx: TenantReader): Promise<Progress | undefined>;
  record(tx: TenantWriter, progress: Progress): Promise<void>;
}

const IS_RECENT = gt(idempotencyKeys.createdAt, sql`now() - interval '24 hours'`);

/** Only ids are kept, and a repeat's reply is read afresh, so it can never bring back what was deleted or withheld. */
export function trackRequest<Progress extends object>(
  { keys }: Store,
  key: string | undefined,
  request: unknown,
): TrackedRequest<Progress> {
  if (key === undefined) return { recall: async () => undefined, record: async () => {} };
  const idFor = ({ scope }: TenantReader) => keys.digest('idempotency-key', `${scope.actor.id} ${key}`);
  const requestDigest = keys.digest('idempotent-request', JSON.stringify([key, request]));
  return {
    async recall(tx) {
      const [row] = await tx.db
        .select()
        .from(idempotencyKeys)
        .where(and(eq(idempotencyKeys.id, idFor(tx)), IS_RECENT));
      if (row && row.requestDigest !== requestDigest) {
        throw new ApiError('conflict', 'idempotencyKeyReused');
      }
      return row?.progress as Progress | undefined;
    },
    async record(tx, progress) {
      await tx.db.delete(idempotencyKeys).where(not(IS_RECENT));
      await tx.db
        .insert(idempotencyKeys)
        .values({ tenantId: tx.scope.tenantId, id: idFor(tx), requestDigest, progress })
        .onConflictDoUpdate({ target: [idempotencyKeys.tenantId, idempotencyKeys.id], set: { progress } });
    },
  };
}
