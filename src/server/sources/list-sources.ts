import type { OwnSource } from '../../contract/compliance/standards.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { ownSources } from './tables.js';

export async function listSources({ db, unseal }: TenantReader): Promise<OwnSource[]> {
  const { id, head, status, progress, createdAt } = ownSources;
  const rows = await db.select({ id, head, status, progress, createdAt }).from(ownSources).orderBy(createdAt);
  return rows.map(({ head: sealed, ...row }) => ({
    ...row,
    ...unseal(head, row.id, sealed),
    createdAt: row.createdAt.toISOString(),
  }));
}
