import { eq } from 'drizzle-orm';
import { notFound } from '../platform/api-error.js';
import { defineHook, type Listening } from '../platform/hooks.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { ownSources } from './tables.js';

/** A listener that still needs the source throws. */
export const removingSource = defineHook<{ tx: TenantWriter; id: string }>();

/** For a source that nothing can rest on yet. */
export async function discardSource(tx: TenantWriter, id: string): Promise<void> {
  const removed = await tx.db.delete(ownSources).where(eq(ownSources.id, id)).returning({ id: ownSources.id });
  if (removed.length === 0) throw notFound('source');
  tx.audit('source.removed', id);
}

export async function removeSource(features: Listening, tx: TenantWriter, id: string): Promise<void> {
  await removingSource.call(features, { tx, id });
  await discardSource(tx, id);
}
