import { randomUUID } from 'node:crypto';
import { count, desc, eq, sql, sum } from 'drizzle-orm';
import { type DemoLink, type NewDemoLink, PROSPECT_EVENTS } from '../../contract/commerce/prospects.js';
import { notFound } from '../platform/api-error.js';
import { signToken } from '../platform/keys/signed-token.js';
import type { Store } from '../platform/store.js';
import type { TenantReader, TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { demoLinks, prospectEvents } from './tables.js';

const DAY_MS = 86_400_000;

export async function listDemoLinks({ keys }: Store, { db, unseal }: TenantReader): Promise<DemoLink[]> {
  const { linkId, type } = prospectEvents;
  const steps = await db
    .select({ linkId, type, prospects: count(), events: sum(prospectEvents.count).mapWith(Number) })
    .from(prospectEvents)
    .groupBy(linkId, type);
  const links = await db.select().from(demoLinks).orderBy(desc(demoLinks.createdAt));
  return links.map(({ id, label, expiresAt }) => {
    const step = (event: string) => steps.find((row) => row.linkId === id && row.type === event);
    const funnel = Object.fromEntries(PROSPECT_EVENTS.map((event) => [event, step(event)?.prospects ?? 0]));
    return {
      id,
      label: unseal(demoLinks.label, id, label),
      path: `/demo?link=${signToken(keys, 'demo', [id])}`,
      expiresAt: expiresAt.toISOString(),
      expired: expiresAt <= new Date(),
      funnel: funnel as DemoLink['funnel'],
      questions: step('question')?.events ?? 0,
    };
  });
}

export async function createDemoLink(store: Store, tx: TenantWriter, { label, days }: NewDemoLink): Promise<DemoLink> {
  const id = randomUUID();
  await tx.db.insert(demoLinks).values({
    tenantId: tx.scope.tenantId,
    id,
    label: tx.seal(demoLinks.label, id, label),
    expiresAt: new Date(Date.now() + days * DAY_MS),
  });
  tx.audit('demo-link.created', id, { days });
  return (await listDemoLinks(store, tx)).find((link) => link.id === id) as DemoLink;
}

/** Its funnel stays. */
export async function endDemoLink(tx: TenantWriter, id: string): Promise<void> {
  const expiresAt = sql`least(${demoLinks.expiresAt}, ${new Date().toISOString()}::timestamptz)`;
  const [ended] = await tx.db.update(demoLinks).set({ expiresAt }).where(eq(demoLinks.id, id)).returning();
  if (!ended) throw notFound('demoLink');
  tx.audit('demo-link.ended', ended.id);
}
