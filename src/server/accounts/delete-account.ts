import { eq } from 'drizzle-orm';
import { ADMINISTRATOR_ROLES } from '../../contract/accounts/account-rules.js';
import type { Role } from '../../contract/accounts/roles.js';
import { ApiError } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { members } from './tables.js';

/** Refuses to take an administrator's role from the last member who holds it. */
export async function keepAnAdministrator(tx: TenantWriter, memberId: string, rolesAfter: Role[]): Promise<void> {
  const all = await tx.db.select().from(members);
  for (const role of ADMINISTRATOR_ROLES.filter((held) => !rolesAfter.includes(held))) {
    const holders = all.filter(({ roles }) => roles.includes(role));
    if (holders.length === 1 && holders[0]?.id === memberId) {
      throw new ApiError('conflict', { key: 'lastOfRole', role });
    }
  }
}

/** Takes the account's sessions, credentials and API keys with it. What it wrote stays with the tenant. */
export async function deleteAccount(tx: TenantWriter, accountId: string): Promise<void> {
  await keepAnAdministrator(tx, accountId, []);
  const [deleted] = await tx.db.delete(members).where(eq(members.id, accountId)).returning();
  tx.audit('account.deleted', accountId, { roles: deleted?.roles.join(' ') ?? null });
}
