import { and, eq } from 'drizzle-orm';
import type { Grant } from '../../../contract/accounts/members.js';
import { ROLES } from '../../../contract/accounts/roles.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { notFound } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { changesBetween } from '../../platform/tenants/changes-between.js';
import { changeTenant, type TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { accessEndOf } from '../create-account.js';
import { deleteAccount, keepAnAdministrator } from '../delete-account.js';
import { type AccountRecord, findAccount } from '../find-account.js';
import { accounts, members, rememberedPeople } from '../tables.js';

/** Refuses a member who is not this tenant's, or who is above the caller. */
async function guardMember(tx: TenantWriter, id: string): Promise<typeof members.$inferSelect> {
  const [member] = await tx.db.select().from(members).where(eq(members.id, id));
  if (!member) throw notFound('member');
  assertCan(tx.scope, 'member.manage', member);
  return member;
}

export async function findMember(store: Store, scope: Scope, id: string): Promise<AccountRecord> {
  const member = await findAccount(store, and(eq(accounts.id, id), eq(accounts.organizationId, scope.tenantId)));
  if (!member) throw notFound('member');
  return member;
}

/** An auditor's access ends when it did before, unless `accessDays` is given. */
export function changeRoles(store: Store, scope: Scope, id: string, grant: Grant): Promise<void> {
  return changeTenant(store, scope, async (tx) => {
    const member = await guardMember(tx, id);
    assertCan(scope, 'member.manage', grant);
    const roles = ROLES.filter((role) => grant.roles.includes(role));
    await keepAnAdministrator(tx, id, roles);
    const keepsEnd = member.roles.includes('auditor') && roles.includes('auditor') && !grant.accessDays;
    const expiresAt = keepsEnd ? member.expiresAt : accessEndOf(grant);
    const before = { roles: ROLES.filter((role) => member.roles.includes(role)), accessEndsAt: member.expiresAt };
    const changes = changesBetween(before, { roles, accessEndsAt: expiresAt });
    if (Object.keys(changes).length === 0) return;
    await tx.db.update(members).set({ roles, expiresAt }).where(eq(members.id, id));
    tx.audit('member.roles_changed', id, changes);
  });
}

/** Their name and address stay, for the audit log, until they are erased. */
export async function removeMember(store: Store, scope: Scope, id: string): Promise<void> {
  const { name, email } = await findMember(store, scope, id);
  await changeTenant(store, scope, async (tx) => {
    await guardMember(tx, id);
    await deleteAccount(tx, id);
    await tx.db.insert(rememberedPeople).values({ tenantId: scope.tenantId, id, memberId: id, name, email });
  });
}
