import { desc, eq, getTableColumns, notInArray, type SQL } from 'drizzle-orm';
import { joinVectors } from '../../engine/library/store-vectors.js';
import type { EncodedDocument } from '../../engine/review/encode-document.js';
import { notFound } from '../platform/api-error.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { libraryVersions, type VersionHead } from './tables.js';

const { file, content, vectors, ...lightColumns } = getTableColumns(libraryVersions);

export type StoredVersion = Omit<typeof libraryVersions.$inferSelect, 'head' | 'file' | 'content' | 'vectors'> &
  VersionHead;

export const IS_CURRENT: SQL = eq(libraryVersions.isCurrent, true);
export const IS_UNFINISHED: SQL = notInArray(libraryVersions.status, ['ready', 'failed']);

/** Without their files and text; each document's newest first. */
export async function readVersions({ db, unseal }: TenantReader, where?: SQL): Promise<StoredVersion[]> {
  const rows = await db.select(lightColumns).from(libraryVersions).where(where).orderBy(desc(libraryVersions.number));
  return rows.map(({ head, ...row }) => ({ ...row, ...unseal(libraryVersions.head, row.id, head) }));
}

export async function readVersionFile(tx: TenantReader, id: string): Promise<{ head: VersionHead; bytes: Uint8Array }> {
  const { head } = libraryVersions;
  const [row] = await tx.db.select({ head, file }).from(libraryVersions).where(eq(libraryVersions.id, id));
  if (!row) throw notFound('Document');
  return { head: tx.unseal(head, id, row.head), bytes: tx.unseal(file, id, row.file) };
}

/** Nothing if no version matches, or if it is not a current one. */
export async function readEncoded(tx: TenantReader, where: SQL | undefined): Promise<EncodedDocument | undefined> {
  const [row] = await tx.db.select({ id: libraryVersions.id, content, vectors }).from(libraryVersions).where(where);
  if (!row?.content) return undefined;
  return joinVectors(tx.unseal(content, row.id, row.content), row.vectors && tx.unseal(vectors, row.id, row.vectors));
}
