import { eq } from 'drizzle-orm';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { organizations } from './tables.js';

export async function readOrganizationName({ db, scope }: TenantReader): Promise<string> {
  const [organization] = await db
    .select({ name: organizations.name })
    .from(organizations)
    .where(eq(organizations.tenantId, scope.tenantId));
  return organization?.name ?? '';
}
