import { gt, sql, sum } from 'drizzle-orm';
import { ANALYTICS_DAYS, ANALYTICS_EVENTS, type AnalyticsEvent } from '../../contract/commerce/analytics.js';
import { DEMO_QUESTIONS } from '../../contract/commerce/plans.js';
import type { Analytics, ProspectEvent } from '../../contract/commerce/prospects.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { analyticsCounts, prospectEvents } from './tables.js';

const dayOf = (daysAgo: number) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);

/** Counts for the link in the caller's cookie, and for nobody who has none. */
export async function countProspectEvent(store: Store, { demo, actor }: Scope, type: ProspectEvent): Promise<void> {
  if (!demo) return;
  const { linkId, ownerId: tenantId } = demo;
  const prospect = store.keys.digest('prospect', `${linkId} ${actor.id}`);
  await acrossTenants(store, 'prospects', (db) =>
    db
      .insert(prospectEvents)
      .values({ tenantId, linkId, prospect, type, count: 1 })
      .onConflictDoUpdate({
        target: [prospectEvents.tenantId, prospectEvents.linkId, prospectEvents.prospect, prospectEvents.type],
        set: { count: sql`least(${prospectEvents.count} + 1, ${DEMO_QUESTIONS})` },
      }),
  );
}

/** A count for each day is all that is kept: not who, and not what they wrote. */
export async function countAnalyticsEvent(store: Store, name: AnalyticsEvent): Promise<void> {
  await acrossTenants(store, 'prospects', (db) =>
    db
      .insert(analyticsCounts)
      .values({ day: dayOf(0), name, count: 1 })
      .onConflictDoUpdate({
        target: [analyticsCounts.day, analyticsCounts.name],
        set: { count: sql`${analyticsCounts.count} + 1` },
      }),
  );
}

export async function readAnalytics(store: Store): Promise<Analytics> {
  const rows = await acrossTenants(store, 'prospects', (db) =>
    db
      .select({ name: analyticsCounts.name, total: sum(analyticsCounts.count).mapWith(Number) })
      .from(analyticsCounts)
      .where(gt(analyticsCounts.day, dayOf(ANALYTICS_DAYS)))
      .groupBy(analyticsCounts.name),
  );
  const totalOf = (name: string) => rows.find((row) => row.name === name)?.total ?? 0;
  return Object.fromEntries(ANALYTICS_EVENTS.map((name) => [name, totalOf(name)])) as Analytics;
}
