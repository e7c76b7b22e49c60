import { eq, sql } from 'drizzle-orm';
import type { Author } from '../access/identity.js';
import { notFound } from '../api-error.js';
import type { Queries } from '../db/run-transaction.js';
import { type AuditDetails, type Tenant, tenants } from '../tables.js';
import { type ChainHead, hashEntry } from './audit-chain.js';

export interface AuditEvent {
  /** A noun and what happened to it, such as `conversation.deleted`. */
  action: `${string}.${string}`;
  subject: string | null;
  details: AuditDetails;
}

/** The caller holds the lock on the tenant's row, which is what keeps the numbers free of gaps and repeats. */
export async function appendAudit(db: Queries, author: Author, tenant: Tenant, events: AuditEvent[]): Promise<void> {
  const at = new Date();
  const { kind, id } = author.actingFor ?? author.actor;
  const { linkHeldBy } = author;
  const actor = `${kind}:${id}`;
  let head: ChainHead = { sequence: tenant.auditSequence, hash: tenant.auditHash };
  const rows = events.map((given) => {
    const event = { ...given, details: { ...given.details, ...(linkHeldBy && { linkHeldBy }) } };
    const entry = { ...event, tenantId: tenant.id, sequence: head.sequence + 1, at, actor, previousHash: head.hash };
    head = { sequence: entry.sequence, hash: hashEntry(entry) };
    return { ...event, ...head, at, actor, tenant_id: tenant.id, previous_hash: entry.previousHash };
  });
  const activeAt = author.actor.kind === 'system' ? null : at.toISOString();
  // Every change ends with this, so it is one statement, and the same one for any number of entries.
  await db.execute(sql`
    WITH added AS (
      INSERT INTO audit_entries SELECT * FROM jsonb_populate_recordset(NULL::audit_entries, ${JSON.stringify(rows)}::text::jsonb)
    )
    UPDATE tenants SET audit_sequence = ${head.sequence}, audit_hash = ${head.hash}, active_at = coalesce(${activeAt}, active_at)
    WHERE id = ${tenant.id}`);
}

/**
 * Logs a change of shared tables, which a tenant's own transaction cannot reach, in the transaction that makes it.
 * Call it before changing the tenant's rows: it locks the tenant, which every other change locks first too.
 */
export async function auditAcross(db: Queries, author: Author, tenantId: string, event: AuditEvent): Promise<void> {
  const [tenant] = await db.select().from(tenants).where(eq(tenants.id, tenantId)).for('no key update');
  if (!tenant) throw notFound('organization');
  await appendAudit(db, author, tenant, [...openingEvents(tenant), event]);
}

/** What begins a chain that is still empty. */
export function openingEvents({ id, kind, auditSequence }: Tenant): AuditEvent[] {
  return auditSequence === 0 ? [{ action: 'tenant.created', subject: id, details: { kind } }] : [];
}
