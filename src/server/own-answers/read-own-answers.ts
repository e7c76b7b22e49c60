import { desc, type SQL } from 'drizzle-orm';
import type { StoredOwnAnswer } from '../../contract/chat/own-answers.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { ownAnswers } from './tables.js';

/** The last changed first. */
export async function readOwnAnswers({ db, unseal }: TenantReader, where?: SQL): Promise<StoredOwnAnswer[]> {
  const rows = await db.select().from(ownAnswers).where(where).orderBy(desc(ownAnswers.updatedAt), ownAnswers.id);
  return rows.map(({ id, body, revision, updatedAt }) => ({
    ...unseal(ownAnswers.body, id, body),
    id,
    revision,
    updatedAt: updatedAt.toISOString(),
  }));
}
