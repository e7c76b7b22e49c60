import { randomBytes } from 'node:crypto';
import { and, eq, ne } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Store } from '../store.js';
import { tenants } from '../tables.js';
import { acrossTenants } from '../tenants/across-tenants.js';
import type { Identity } from './identity.js';
import { networkOf } from './network-of.js';

export const VISITOR_COOKIE = 'clauseway_visitor';
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Derived, so that the database holds no cookie, and a returning visitor meets the same monthly count. */
function tenantIdOf(store: Store, token: string): string {
  return store.keys.digest('visitor', token).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** Signing up turns the visitor's tenant into the account's, and from then on the cookie must not open it. */
async function isClaimed(store: Store, tenantId: string): Promise<boolean> {
  const claimed = and(eq(tenants.id, tenantId), ne(tenants.kind, 'visitor'));
  return (await acrossTenants(store, 'identify', async (db) => db.$count(tenants, claimed))) > 0;
}

/** Knows a visitor by a random cookie, and gives one to whoever has none. */
export async function identifyVisitor(store: Store, request: FastifyRequest, reply: FastifyReply): Promise<Identity> {
  let token = request.cookies[VISITOR_COOKIE];
  if (!token || !/^[\w-]{43}$/.test(token) || (await isClaimed(store, tenantIdOf(store, token)))) {
    token = randomBytes(32).toString('base64url');
    const secure = request.protocol === 'https';
    reply.setCookie(VISITOR_COOKIE, token, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure,
      maxAge: COOKIE_SECONDS,
    });
  }
  const tenantId = tenantIdOf(store, token);
  return {
    tenantId,
    actor: { kind: 'visitor', id: tenantId },
    plan: store.settings.VISITOR_PLAN,
    roles: [],
    address: store.keys.digest('address', networkOf(request.ip)),
  };
}
