import { and, eq, gt } from 'drizzle-orm';
import { identifyVisitor } from '../platform/access/identify-visitor.js';
import type { Identify } from '../platform/access/identity.js';
import { ApiError } from '../platform/api-error.js';
import { readToken } from '../platform/keys/signed-token.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { type DemoLinkRow, demoLinks } from './tables.js';

export const DEMO_COOKIE = 'clauseway_demo';

async function findLiveLink(store: Store, token: string): Promise<DemoLinkRow | undefined> {
  const [id] = readToken(store.keys, 'demo', token);
  if (!id) return undefined;
  const isLive = and(eq(demoLinks.id, id), gt(demoLinks.expiresAt, new Date()));
  return (await acrossTenants(store, 'prospects', (db) => db.select().from(demoLinks).where(isLive)))[0];
}

export async function demoEndOf(store: Store, token: string): Promise<Date> {
  const link = await findLiveLink(store, token);
  if (!link) throw new ApiError('invalid_link', 'demoLinkInvalid');
  return link.expiresAt;
}

/** A prospect is a visitor with a live demo link. Once it has expired, they are a visitor like any other. */
export const identifyProspect: Identify = async (store, request, reply) => {
  const { access } = request.routeOptions.config;
  const token = request.cookies[DEMO_COOKIE];
  if (!token || access === 'open' || !access?.actors.includes('visitor')) return undefined;
  const link = await findLiveLink(store, token);
  if (!link) return undefined;
  const demo = { linkId: link.id, ownerId: link.tenantId, expiresAt: link.expiresAt };
  return { ...(await identifyVisitor(store, request, reply)), demo };
};
