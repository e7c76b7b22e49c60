import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { PlanId } from '../../contract/commerce/plans.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { embeds } from './tables.js';

const idSchema = z.uuid();

export interface FoundEmbed {
  embed: typeof embeds.$inferSelect;
  plan: PlanId | null;
}

export async function findEmbed(store: Store, id: string | null | undefined): Promise<FoundEmbed | undefined> {
  if (!id || !idSchema.safeParse(id).success) return undefined;
  const [found] = await acrossTenants(store, 'embeds', (db) =>
    db
      .select({ embed: embeds, plan: tenants.plan })
      .from(embeds)
      .innerJoin(tenants, eq(tenants.id, embeds.tenantId))
      .where(eq(embeds.id, id)),
  );
  return found;
}

/** The sites that may frame the page at this address. The page reads its query in the same way. */
export async function embeddingOrigins(store: Store, url: string): Promise<string[]> {
  if (!url.startsWith('/?')) return [];
  const query = new URLSearchParams(url.slice(2));
  if (query.get('embed') !== 'true') return [];
  return (await findEmbed(store, query.get('instance')))?.embed.origins ?? [];
}
