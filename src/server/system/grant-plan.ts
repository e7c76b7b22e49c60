import { and, eq, or, sql } from 'drizzle-orm';
import type { PlanGrant } from '../../contract/system.js';
import { accounts } from '../accounts/tables.js';
import { authorizeSystem, type Scope } from '../platform/access/authorize.js';
import { ApiError, notFound } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';

export async function grantPlan(store: Store, granter: Scope, { target, plan }: PlanGrant): Promise<void> {
  const isTarget = or(
    and(eq(tenants.kind, 'organization'), eq(sql`${tenants.id}::text`, target.toLowerCase())),
    and(eq(tenants.kind, 'personal'), eq(accounts.email, target.toLowerCase())),
  );
  const [tenant] = await acrossTenants(store, 'operator', (db) =>
    db
      .select({ id: tenants.id, kind: tenants.kind })
      .from(tenants)
      .leftJoin(accounts, eq(accounts.organizationId, tenants.id))
      .where(isTarget)
      .limit(1),
  );
  if (!tenant) throw notFound('tenant');
  if (tenant.id === granter.tenantId && plan !== 'enterprise') {
    throw new ApiError('conflict', 'ownOrganizationStaysEnterprise');
  }
  // Enterprise answers can be held, and a personal account has nobody to release them.
  if (tenant.kind === 'personal' && plan === 'enterprise') {
    throw new ApiError('conflict', 'enterpriseNeedsOrganization');
  }
  await changeTenant(store, await authorizeSystem(store, 'operator', tenant.id, granter), async (tx) => {
    await tx.db.update(tenants).set({ plan });
    tx.audit('plan.granted', tenant.id, changesBetween({ plan: tx.tenant.plan }, { plan }));
  });
}
