import { eq } from 'drizzle-orm';
import { assessments } from '../assessments/tables.js';
import { ApiError, notFound } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { ownSources } from './tables.js';

export async function removeSource(tx: TenantWriter, id: string): Promise<void> {
  if ((await tx.db.$count(assessments, eq(assessments.framework, id))) > 0) {
    throw new ApiError('conflict', 'An assessment rests on this text. Delete the assessment first.');
  }
  const removed = await tx.db.delete(ownSources).where(eq(ownSources.id, id)).returning({ id: ownSources.id });
  if (removed.length === 0) throw notFound('Source');
  tx.audit('source.removed', id);
}
