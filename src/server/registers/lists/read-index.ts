import { and, eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Register, RegisterName } from '../../../contract/registers/declaration.js';
import { createSearchIndex, indexEntry, type SearchIndex } from '../../../engine/registers/search-index.js';
import type { Scope } from '../../platform/access/authorize.js';
import type { Store } from '../../platform/store.js';
import { readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { openEntry, ROWS_AT_ONCE, type StoredEntry } from '../entries/read-entries.js';
import { registerEntries, registers } from '../tables.js';

const { id, number, register, version } = registerEntries;
/** In characters, with an allowance for the rest of each entry. */
const SIZES = { all: 128_000_000, entry: 400 };

/**
 * The database cannot search sealed text, and digests of words would show which entries share them. So each server
 * keeps the registers in use open in memory. Every read checks the version in its own transaction, so none is stale.
 */
const indexes = new LRUCache<string, { version: number; index: SearchIndex }>({
  maxSize: SIZES.all,
  sizeCalculation: ({ index }) => index.entries.reduce((sum, { words }) => sum + words.length + SIZES.entry, 1),
});

/** The entries that were written after a version, a batch at a time. */
export async function* entriesSince(tx: TenantReader, name: RegisterName, since: number): AsyncGenerator<StoredEntry> {
  for (let after = [since + 1, 0], count = ROWS_AT_ONCE; count === ROWS_AT_ONCE; ) {
    const later = sql`(${version}, ${number}) > (${after[0]}, ${after[1]})`;
    const rows = await tx.db
      .select()
      .from(registerEntries)
      .where(and(eq(register, name), later))
      .orderBy(version, number)
      .limit(ROWS_AT_ONCE);
    for (const row of rows) {
      after = [row.version, row.number];
      yield openEntry(tx, row);
    }
    count = rows.length;
  }
}

export async function readIndex(tx: TenantReader, declared: Register): Promise<SearchIndex> {
  const { name } = declared;
  const key = `${tx.scope.tenantId} ${name}`;
  const [head] = await tx.db.select().from(registers).where(eq(registers.name, name));
  if (!head) return createSearchIndex([]);
  const kept = indexes.get(key);
  if (kept?.version === head.version) return kept.index;

  // A snapshot that began before another's change sees an older version, and starts afresh.
  const base = kept && kept.version < head.version ? kept : undefined;
  let entries = base?.index.entries ?? [];
  if (base && base.version < head.prunedVersion) {
    const left = new Set(
      (await tx.db.select({ id }).from(registerEntries).where(eq(register, name))).map((row) => row.id),
    );
    entries = entries.filter((entry) => left.has(entry.id));
  }
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  for await (const entry of entriesSince(tx, name, base?.version ?? 0)) byId.set(entry.id, indexEntry(declared, entry));
  const index = createSearchIndex([...byId.values()]);
  // What a writing transaction sees may yet be rolled back.
  if (!('audit' in tx)) indexes.set(key, { version: head.version, index });
  return index;
}

export const hasIndex = ({ tenantId }: Scope, name: RegisterName): boolean => indexes.has(`${tenantId} ${name}`);

export const indexedVersion = ({ tenantId }: { tenantId: string }, name: RegisterName): number | undefined =>
  indexes.peek(`${tenantId} ${name}`)?.version;

export const indexedTenants = (): Set<string> =>
  new Set([...indexes.keys()].map((key) => key.slice(0, key.indexOf(' '))));

/** Enough for the largest index. One that nobody has asked for yet must push out none in use. */
export const hasSpareRoom = (): boolean => indexes.calculatedSize < SIZES.all / 4;

const building = new Set<string>();

/** Builds an index behind a reply that did without it, for the search or filter that comes next. */
export function prepareIndex(store: Store, scope: Scope, declared: Register): void {
  const key = `${scope.tenantId} ${declared.name}`;
  if (building.has(key)) return;
  building.add(key);
  readTenant(store, scope, (tx) => readIndex(tx, declared))
    .catch((err) => store.log.warn({ err }, 'A register will be indexed when it is searched'))
    .finally(() => building.delete(key));
}

/** So that an erased organisation's text leaves this server's memory at once. */
export function forgetIndexes(tenantId: string): void {
  for (const name of registers.name.enumValues) indexes.delete(`${tenantId} ${name}`);
}
