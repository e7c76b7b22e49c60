import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Engine } from '../../engine/engine.js';
import type { Catalogue } from '../../engine/knowledge/catalogue-schema.js';
import { ownCatalogue } from '../../engine/knowledge/import/own-catalogue.js';
import { type Knowledge, withOwnCatalogues } from '../../engine/knowledge/knowledge.js';
import type { Scope } from '../platform/access/authorize.js';
import { can } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import { readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { ownSources } from './tables.js';

const KEEP_OPEN_MS = 10 * 60_000;
/** Room for the most that one organisation can import. */
const MAX_OPEN_CLAUSES = 50_000;

/** A source never changes, so one in use is kept with its indexes. Who may see it is read afresh each time. */
const opened = new LRUCache<string, Catalogue>({
  maxSize: MAX_OPEN_CLAUSES,
  sizeCalculation: ({ clauses }) => Math.max(1, clauses.length),
  ttl: KEEP_OPEN_MS,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

async function openSource({ engine }: Platform, { db, unseal }: TenantReader, id: string): Promise<Catalogue[]> {
  const kept = opened.get(id);
  if (kept) return [kept];
  const rows = await db.select().from(ownSources).where(eq(ownSources.id, id));
  return rows.map(({ body, vectors, createdAt }) => {
    const [source, records] = [unseal(ownSources.body, id, body), unseal(ownSources.vectors, id, vectors)];
    const catalogue = ownCatalogue(engine.models, id, source, records, createdAt.toISOString().slice(0, 10));
    opened.set(id, catalogue);
    return catalogue;
  });
}

/** The shipped content, with the texts that this organisation imported. */
export async function readKnowledge(platform: Platform, tx: TenantReader): Promise<Knowledge> {
  const own: Catalogue[] = [];
  const ready = tx.db.select({ id: ownSources.id }).from(ownSources).where(eq(ownSources.status, 'ready'));
  for (const { id } of await ready.orderBy(ownSources.createdAt)) {
    own.push(...(await openSource(platform, tx, id)));
  }
  return withOwnCatalogues(platform.engine.knowledge, own);
}

/** The engine as this caller sees it: members of an organisation get its imported texts too, and embeds never do. */
export async function engineFor(platform: Platform, scope: Scope, open?: TenantReader): Promise<Engine> {
  const { engine } = platform;
  if (!can(scope, 'organization.enter')) return engine;
  const read = (tx: TenantReader) => readKnowledge(platform, tx);
  return { ...engine, knowledge: await (open ? read(open) : readTenant(platform, scope, read)) };
}
