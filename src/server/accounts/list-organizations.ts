import { count, eq } from 'drizzle-orm';
import type { Organization } from '../../contract/accounts/members.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { members, organizations } from './tables.js';

/** Oldest first. */
export function listOrganizations(store: Store): Promise<Organization[]> {
  return acrossTenants(store, 'accounts', async (db) =>
    db
      .select({ id: tenants.id, name: organizations.name, plan: tenants.plan, memberCount: count(members.id) })
      .from(organizations)
      .innerJoin(tenants, eq(tenants.id, organizations.tenantId))
      .leftJoin(members, eq(members.tenantId, tenants.id))
      .groupBy(tenants.id, organizations.name)
      .orderBy(tenants.createdAt),
  );
}
