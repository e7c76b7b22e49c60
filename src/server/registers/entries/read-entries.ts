import { sql } from 'drizzle-orm';
import type { RegisterName } from '../../../contract/registers/declaration.js';
import type { EntryContent } from '../../../engine/registers/stored-entry.js';
import { notFound } from '../../platform/api-error.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { registerEntries } from '../tables.js';

type Row = typeof registerEntries.$inferSelect;
export type StoredEntry = Omit<Row, 'body'> & EntryContent;

/** So that no one reply of the database is large. */
export const ROWS_AT_ONCE = 500;

export function openEntry({ unseal }: TenantReader, { body, ...row }: Row): StoredEntry {
  return { ...row, ...unseal(registerEntries.body, row.id, body) };
}

/** In the order of `ids`, without those that are gone. */
export async function readEntries(tx: TenantReader, ids: readonly string[]): Promise<StoredEntry[]> {
  const found = new Map<string, StoredEntry>();
  for (let at = 0; at < ids.length; at += ROWS_AT_ONCE) {
    // One look-up by key for each id. Given `id IN (…)` and no statistics, the planner reads the whole tenant instead.
    const wanted = sql`unnest(string_to_array(${ids.slice(at, at + ROWS_AT_ONCE).join()}, ',')::uuid[]) AS wanted (wanted_id)`;
    const entry = tx.db
      .select()
      .from(registerEntries)
      .where(sql`${registerEntries.id} = wanted_id`)
      .limit(1)
      .as('entry');
    const rows = await tx.db.select(entry._.selectedFields).from(wanted).crossJoinLateral(entry);
    for (const row of rows) found.set(row.id, openEntry(tx, row));
  }
  return ids.flatMap((id) => found.get(id.toLowerCase()) ?? []);
}

/** Throws unless every one is an entry of this register. */
export async function findEntries(
  tx: TenantReader,
  name: RegisterName,
  ids: readonly string[],
): Promise<StoredEntry[]> {
  const wanted = [...new Set(ids.map((id) => id.toLowerCase()))];
  const entries = (await readEntries(tx, wanted)).filter(({ register }) => register === name);
  if (entries.length < wanted.length) throw notFound('entry');
  return entries;
}

export async function findEntry(tx: TenantReader, name: RegisterName, id: string): Promise<StoredEntry> {
  return (await findEntries(tx, name, [id]))[0] as StoredEntry;
}
