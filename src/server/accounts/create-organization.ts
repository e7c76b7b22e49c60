import { randomUUID } from 'node:crypto';
import type { PlanId } from '../../contract/commerce/plans.js';
import type { Author } from '../platform/access/identity.js';
import type { Queries } from '../platform/db/run-transaction.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { insertTenant } from '../platform/tenants/insert-tenant.js';
import { auditAccount, OPERATOR } from './audit-account.js';
import { organizations } from './tables.js';

interface NewOrganization {
  name: string;
  plan: PlanId;
}

export async function insertOrganization(
  db: Queries,
  { keys }: Store,
  { id, name, plan }: NewOrganization & { id: string },
): Promise<void> {
  await insertTenant(db, keys, { id, kind: 'organization', plan });
  await db.insert(organizations).values({ tenantId: id, name });
}

/** An organisation's id is its tenant's. */
export async function createOrganization(
  store: Store,
  { name, plan }: NewOrganization,
  author: Author = OPERATOR,
): Promise<{ id: string }> {
  const id = randomUUID();
  await acrossTenants(store, 'accounts', async (db) => {
    await insertOrganization(db, store, { id, name, plan });
    await auditAccount(db, { id, organizationId: id }, 'organization.created', { plan }, author);
  });
  return { id };
}
