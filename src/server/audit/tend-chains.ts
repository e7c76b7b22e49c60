import { and, eq, gt, lt, lte, ne, sql } from 'drizzle-orm';
import type { ChainVerdict } from '../../contract/audit.js';
import type { Store } from '../platform/store.js';
import { auditEntries, installation, tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { forEachTenant } from '../platform/tenants/for-each-tenant.js';
import { pruneChain } from './prune-chain.js';
import { signChain } from './sign-chain.js';
import { auditCheckpoints } from './tables.js';
import { verifyChain } from './verify-chain.js';

const DAY_MS = 24 * 60 * 60 * 1000;

export async function verifyEveryChain(store: Store): Promise<(ChainVerdict & { tenantId: string })[]> {
  const verdicts: (ChainVerdict & { tenantId: string })[] = [];
  await forEachTenant(
    store,
    'verify-audit',
    (db) => db.select({ tenantId: tenants.id }).from(tenants).orderBy(tenants.createdAt),
    async (scope, { tenantId }) => verdicts.push({ tenantId, ...(await verifyChain(store, scope)) }),
  );
  return verdicts;
}

/** A visitor's chain is dropped with their data, so it is not signed. */
export function signEveryChain(store: Store): Promise<void> {
  const signedUpTo = sql`(SELECT coalesce(max(sequence), 0) FROM ${auditCheckpoints} WHERE tenant_id = tenants.id)`;
  const hasGrown = and(ne(tenants.kind, 'visitor'), gt(tenants.auditSequence, signedUpTo));
  return forEachTenant(
    store,
    'verify-audit',
    (db) => db.select({ tenantId: tenants.id }).from(tenants).where(hasGrown),
    async (scope, { tenantId }) => {
      if ((await signChain(store, scope)) === 'broken')
        store.log.error({ tenantId }, 'An audit chain is broken; run `clauseway audit verify`');
    },
  );
}

export async function pruneEveryChain(store: Store): Promise<void> {
  const [{ auditRetentionDays: days } = {}] = await acrossTenants(store, 'verify-audit', (db) =>
    db.select().from(installation),
  );
  if (!days) return;
  const before = new Date(Date.now() - days * DAY_MS);
  const isCovered = and(
    eq(auditEntries.tenantId, auditCheckpoints.tenantId),
    lte(auditEntries.sequence, auditCheckpoints.sequence),
  );
  await forEachTenant(
    store,
    'verify-audit',
    (db) =>
      db
        .selectDistinct({ tenantId: auditCheckpoints.tenantId })
        .from(auditCheckpoints)
        .innerJoin(auditEntries, isCovered)
        .where(lt(auditCheckpoints.signedAt, before)),
    (scope) => pruneChain(store, scope, before),
  );
}
