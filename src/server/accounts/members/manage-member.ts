import { eq } from 'drizzle-orm';
import { holdsAny, PLATFORM_ROLES } from '../../../contract/account-rules.js';
import type { Grant } from '../../../contract/members.js';
import type { Role } from '../../../contract/roles.js';
import type { Scope } from '../../platform/access/authorize.js';
import { ApiError, notFound } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { changeTenant, type TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { accessEndOf } from '../create-account.js';
import { keepAnAdministrator } from '../delete-account.js';
import { cancelResetLinks } from '../passwords/store-password.js';
import { members } from '../tables.js';

export function guardPlatformRoles(scope: Scope, roles: readonly Role[]): void {
  if (holdsAny(roles, PLATFORM_ROLES) && !scope.roles.includes('super_admin')) {
    throw new ApiError('forbidden', 'Only a super admin can manage experts and super admins.');
  }
}

/** Refuses a member who is not this tenant's, or who is above the caller. */
export async function guardMember(tx: TenantWriter, id: string): Promise<void> {
  const [member] = await tx.db.select().from(members).where(eq(members.id, id));
  if (!member) throw notFound('Member');
  guardPlatformRoles(tx.scope, member.roles);
}

export async function changeRoles(store: Store, scope: Scope, id: string, grant: Grant): Promise<void> {
  const { roles } = grant;
  await changeTenant(store, scope, async (tx) => {
    await guardMember(tx, id);
    guardPlatformRoles(scope, roles);
    await keepAnAdministrator(tx, id, roles);
    await tx.db
      .update(members)
      .set({ roles, expiresAt: accessEndOf(grant) })
      .where(eq(members.id, id));
    tx.audit('member.roles_changed', id, { roles: roles.join(' ') });
  });
  // A link that an org_admin was shown must not open an account that has since risen above them.
  await acrossTenants(store, 'accounts', (db) => cancelResetLinks(db, id));
}
