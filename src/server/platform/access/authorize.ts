import { eq } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ApiError, notFound } from '../api-error.js';
import type { Store } from '../store.js';
import { tenants } from '../tables.js';
import { acrossTenants, type CrossTenantReason } from '../tenants/across-tenants.js';
import { type Action, canAttempt, refuseAttempt, ruleOf } from './can.js';
import { identifyVisitor } from './identify-visitor.js';
import type { Author, Identify, Identity } from './identity.js';

declare const authorized: unique symbol;

/** The right to open one tenant's transaction. Only this file makes one. */
export type Scope = Readonly<Identity> & { readonly [authorized]: true };

const tenantIdSchema = z.guid();

function grant(identity: Identity): Scope {
  return Object.freeze({ ...identity, tenantId: tenantIdSchema.parse(identity.tenantId).toLowerCase() }) as Scope;
}

/** Finds who is asking, by the first credential that a feature recognises or else as a visitor, and applies the rule. */
export async function authorize(
  store: Store,
  identifiers: readonly Identify[],
  action: Action,
  { request, reply }: { request: FastifyRequest; reply: FastifyReply },
): Promise<Scope> {
  let identity: Identity | undefined;
  for (const identify of identifiers) identity ??= await identify(store, request, reply);
  if (ruleOf(action).actors.includes('visitor')) identity ??= await identifyVisitor(store, request, reply);

  if (!identity) throw new ApiError('unauthenticated', 'signInRequired');
  if (!canAttempt(identity, action)) throw refuseAttempt(identity, action);
  const { organizationId } = request.params as { organizationId?: string };
  if (organizationId !== undefined && organizationId !== identity.tenantId) throw notFound('organization');
  return grant(identity);
}

/**
 * For jobs and administrative commands, with an id from the database. Never pass it an id from a request.
 * Give the `caller` for whom it works in another tenant, so that the log there names them.
 */
export async function authorizeSystem(
  store: Store,
  reason: CrossTenantReason,
  tenantId: string,
  caller?: Author,
): Promise<Scope> {
  const [tenant] = await acrossTenants(store, reason, (db) =>
    db.select({ plan: tenants.plan }).from(tenants).where(eq(tenants.id, tenantId)),
  );
  const plan = tenant?.plan ?? store.settings.VISITOR_PLAN;
  const author = caller && { actingFor: caller.actingFor ?? caller.actor, linkHeldBy: caller.linkHeldBy };
  return grant({ tenantId, actor: { kind: 'system', id: reason }, plan, roles: [], ...author });
}
