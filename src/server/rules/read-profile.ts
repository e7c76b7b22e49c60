import type { Profile } from '../../contract/accounts/profile.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { organizationProfiles } from './tables.js';

/** Empty until the organisation has said something about itself. */
export async function readProfile({ db, scope, unseal }: TenantReader): Promise<Profile> {
  const [stored] = await db.select().from(organizationProfiles);
  return stored ? unseal(organizationProfiles.body, scope.tenantId, stored.body) : { frameworks: [], countries: [] };
}
