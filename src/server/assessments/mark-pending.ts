import { and, eq, isNull } from 'drizzle-orm';
import type { Run } from '../../contract/compliance/assessments.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { assessments } from './tables.js';

/** Marks one assessment, or all, to be run again. The caller wakes the job, and writes the audit entry. */
export async function markPending(tx: TenantWriter, cause: Run['cause'], id?: string): Promise<void> {
  await tx.db
    .update(assessments)
    .set({ pending: cause })
    .where(and(isNull(assessments.pending), id ? eq(assessments.id, id) : undefined));
}
