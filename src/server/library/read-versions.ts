import { desc, eq, getTableColumns, notInArray, type SQL } from 'drizzle-orm';
import type { EncodedDocument } from '../../engine/evidence/encode-document.js';
import { joinVectors } from '../../engine/library/store-vectors.js';
import { notFound } from '../platform/api-error.js';
import { type OpenFile, openFile } from '../platform/files/read-file.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { libraryVersions, type VersionHead } from './tables.js';

const { content, vectors, ...lightColumns } = getTableColumns(libraryVersions);

export type StoredVersion = Omit<typeof libraryVersions.$inferSelect, 'head' | 'content' | 'vectors'> & VersionHead;

export const IS_CURRENT: SQL = eq(libraryVersions.isCurrent, true);
export const IS_UNFINISHED: SQL = notInArray(libraryVersions.status, ['ready', 'failed']);

/** Without their text; each document's newest first. */
export async function readVersions({ db, unseal }: TenantReader, where?: SQL): Promise<StoredVersion[]> {
  const rows = await db.select(lightColumns).from(libraryVersions).where(where).orderBy(desc(libraryVersions.number));
  return rows.map(({ head, ...row }) => ({ ...row, ...unseal(libraryVersions.head, row.id, head) }));
}

export async function findVersion(tx: TenantReader, id: string): Promise<StoredVersion> {
  const [version] = await readVersions(tx, eq(libraryVersions.id, id));
  if (!version) throw notFound('document');
  return version;
}

export async function openVersionFile(tx: TenantReader, id: string): Promise<OpenFile> {
  const version = await findVersion(tx, id);
  return { ...(await openFile(tx, version.fileId)), fileName: version.fileName };
}

/** Nothing if no version matches, if it is not a current one, or if 0.1.0 left it without vectors. */
export async function readEncoded(tx: TenantReader, where: SQL | undefined): Promise<EncodedDocument | undefined> {
  const [row] = await tx.db.select({ id: libraryVersions.id, content, vectors }).from(libraryVersions).where(where);
  if (!row?.content || !row.vectors) return undefined;
  return joinVectors(tx.unseal(content, row.id, row.content), tx.unseal(vectors, row.id, row.vectors));
}
