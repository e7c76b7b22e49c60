import { randomUUID } from 'node:crypto';
import { acrossTenants } from '../../src/server/platform/tenants/across-tenants.js';
import { insertTenant } from '../../src/server/platform/tenants/insert-tenant.js';

const identities = new Map();

/** A feature that knows the users made by `signIn`, for testing rules apart from any way of signing in. */
export const testAccounts = { identify: async (_store, request) => identities.get(request.headers['x-test-account']) };

/** A client for a new user, in a new organisation unless `tenantId` names one. The server needs `testAccounts`. */
export async function signIn(
  server,
  { plan = 'enterprise', roles = [], tenantId = randomUUID(), id = randomUUID() } = {},
) {
  const { platform } = server;
  await acrossTenants(platform, 'identify', (db) =>
    insertTenant(db, platform.keys, { id: tenantId, kind: 'organization', plan }),
  );
  identities.set(id, { tenantId, actor: { kind: 'user', id }, plan, roles });
  return Object.assign(server.client({ headers: { 'x-test-account': id } }), { tenantId, id });
}
