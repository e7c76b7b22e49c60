import type { OwnSource } from '../../contract/standards.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { ownSources } from './tables.js';

export async function listSources({ db, unseal }: TenantReader): Promise<OwnSource[]> {
  const { id, head, createdAt } = ownSources;
  const rows = await db.select({ id, head, createdAt }).from(ownSources).orderBy(createdAt);
  return rows.map((row) => ({ id: row.id, ...unseal(head, row.id, row.head), createdAt: row.createdAt.toISOString() }));
}
