import { and, asc, desc, eq, lt, notInArray } from 'drizzle-orm';
import type { Register } from '../../../contract/registers/declaration.js';
import type { PageQuery } from '../../../contract/registers/input.js';
import type { EntryPage } from '../../../contract/registers/replies.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { openEntry, ROWS_AT_ONCE, type StoredEntry } from '../entries/read-entries.js';
import { registerEntries, registers } from '../tables.js';

export type StoredPage = Pick<EntryPage, 'total' | 'counts'> & { entries: StoredEntry[] };

/**
 * The view that a large register opens on, from the unsealed columns and the stored counts, so that it need not wait for
 * the index. Nothing for any other view, or for a register whose index takes no time.
 */
export async function readPlainPage(
  tx: TenantReader,
  { name, closed }: Register,
  { search, filter = [], sort, offset, limit }: PageQuery,
): Promise<StoredPage | undefined> {
  const tags = [filter].flat();
  if (search || tags.some((tag) => tag !== 'open') || (sort !== 'newest' && sort !== 'oldest')) return undefined;
  const [head] = await tx.db.select().from(registers).where(eq(registers.name, name));
  if (!head?.counts || head.lastNumber <= ROWS_AT_ONCE) return undefined;

  const { register, state, number, dueAt } = registerEntries;
  const rows = await tx.db
    .select()
    .from(registerEntries)
    .where(and(eq(register, name), tags.length > 0 ? notInArray(state, [...closed]) : undefined))
    .orderBy(sort === 'newest' ? desc(number) : asc(number))
    .offset(offset)
    .limit(limit);
  const tagged = tx.unseal(registers.counts, name, head.counts);
  const counts = {
    open: 0,
    ...tagged,
    all: Object.entries(tagged).reduce((sum, [tag, count]) => sum + (tag.startsWith('state:') ? count : 0), 0),
    overdue: await tx.db.$count(registerEntries, and(eq(register, name), lt(dueAt, new Date()))),
  };
  return { entries: rows.map((row) => openEntry(tx, row)), total: counts[tags.length > 0 ? 'open' : 'all'], counts };
}
