import { count, eq, inArray, type SQL } from 'drizzle-orm';
import type { Reader } from '../../../contract/documents/acknowledgements.js';
import type { Version } from '../../../contract/documents/library.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { acknowledgements } from '../tables.js';

export type StoredReader = Omit<typeof acknowledgements.$inferSelect, 'person'> & Reader;

/** Two people may share a name, so it tells them apart only where there is no address. */
export const keyOf = ({ name, email }: Reader): string => (email ?? name).normalize().toLowerCase();

export const isOfVersion = (versionId: string): SQL => eq(acknowledgements.versionId, versionId);

export async function readReaders({ db, unseal }: TenantReader, where?: SQL): Promise<StoredReader[]> {
  const rows = await db.select().from(acknowledgements).where(where);
  return rows.map(({ person, ...row }) => ({ ...row, ...unseal(acknowledgements.person, row.id, person) }));
}

/** By version, for those that anyone was asked to read. */
export async function countAcknowledgements(
  { db }: TenantReader,
  versionIds?: string[],
): Promise<Map<string, Version['acknowledged']>> {
  const { versionId, acknowledgedAt } = acknowledgements;
  const rows = await db
    .select({ versionId, done: count(acknowledgedAt), total: count() })
    .from(acknowledgements)
    .where(versionIds && inArray(versionId, versionIds))
    .groupBy(versionId);
  return new Map(rows.map(({ versionId: id, ...counts }) => [id, counts]));
}
