import { eq } from 'drizzle-orm';
import type { Scope } from '../access/authorize.js';
import type { Queries } from '../db/run-transaction.js';
import { type AuditDetails, auditEntries, type Tenant, tenants } from '../tables.js';
import { type ChainHead, hashEntry } from './audit-chain.js';

export interface AuditEvent {
  /** A noun and what happened to it, such as `conversation.deleted`. */
  action: `${string}.${string}`;
  subject: string | null;
  details: AuditDetails;
}

/** The caller holds the lock on the tenant's row, which is what keeps the numbers free of gaps and repeats. */
export async function appendAudit(db: Queries, scope: Scope, tenant: Tenant, events: AuditEvent[]): Promise<void> {
  const at = new Date();
  const actor = `${scope.actor.kind}:${scope.actor.id}`;
  let head: ChainHead = { sequence: tenant.auditSequence, hash: tenant.auditHash };
  for (const event of events) {
    const entry = { ...event, tenantId: tenant.id, sequence: head.sequence + 1, at, actor, previousHash: head.hash };
    head = { sequence: entry.sequence, hash: hashEntry(entry) };
    await db.insert(auditEntries).values({ ...entry, hash: head.hash });
  }
  await db
    .update(tenants)
    .set({ auditSequence: head.sequence, auditHash: head.hash, ...(scope.actor.kind !== 'system' && { activeAt: at }) })
    .where(eq(tenants.id, tenant.id));
}
