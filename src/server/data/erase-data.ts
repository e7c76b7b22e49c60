import { and, arrayContains, eq, ne } from 'drizzle-orm';
import { deleteAccount } from '../accounts/delete-account.js';
import { findAccount } from '../accounts/find-account.js';
import { listMembers } from '../accounts/list-members.js';
import { forgetPerson } from '../accounts/remembered-people.js';
import { accounts, members, rememberedPeople } from '../accounts/tables.js';
import { type ErasedPerson, eraseFromCopies, rewriteCopies } from '../assessments/records/erase-from-copies.js';
import { forgetCheckpoint } from '../audit/kept-checkpoints.js';
import { cancelSubscriptions } from '../billing/cancel-subscriptions.js';
import { conversations } from '../chat/tables.js';
import { forgetReader } from '../library/acknowledgements/remove-reader.js';
import { openLibraries } from '../library/open-libraries.js';
import { eraseFromMinutes } from '../management-reviews/erase-from-minutes.js';
import { heldAnswers } from '../oversight/tables.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan, canAttempt } from '../platform/access/can.js';
import { ApiError, notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { forgetIndexes } from '../registers/lists/read-index.js';
import { readRemovedMembers } from './removed-members.js';

const isSame = (a: string, b: string | undefined): boolean => a.toLowerCase() === b?.trim().toLowerCase();

/** Removes a person's name, chats, reviews, placeholders and held answers. The audit log has only their id, and stays valid. */
async function eraseTraces(platform: Platform, tx: TenantWriter, person: ErasedPerson): Promise<void> {
  const memberId = person.id;
  await forgetPerson(tx, memberId);
  await eraseFromMinutes(tx, person);
  await eraseFromCopies(platform, tx, person);
  const chats = await tx.db
    .delete(conversations)
    .where(eq(conversations.ownerId, memberId))
    .returning({ id: conversations.id });
  const held = await tx.db
    .delete(heldAnswers)
    .where(eq(heldAnswers.askerId, memberId))
    .returning({ id: heldAnswers.id });
  tx.audit('data.erased', memberId, { conversations: chats.length, heldAnswers: held.length });
}

/** Removes a tenant with its key, and by cascade every row that it owns. */
export async function eraseTenant(store: Store, scope: Scope): Promise<void> {
  const { tenantId } = scope;
  await cancelSubscriptions(store, scope);
  await acrossTenants(store, 'erasure', async (db) => {
    const isOperator = arrayContains(members.roles, ['super_admin']);
    const [here, elsewhere] = [eq(members.tenantId, tenantId), ne(members.tenantId, tenantId)];
    if (
      (await db.$count(members, and(isOperator, here))) > 0 &&
      (await db.$count(members, and(isOperator, elsewhere))) === 0
    ) {
      throw new ApiError('conflict', 'lastSuperAdminOrganization');
    }
    await db.delete(tenants).where(eq(tenants.id, tenantId));
  });
  await forgetCheckpoint(store, tenantId);
  forgetIndexes(tenantId);
  openLibraries.forget(tenantId);
  // Its own audit chain went with it.
  store.log.info({ tenantId }, 'A tenant was erased');
}

export async function eraseRemovedMember(platform: Platform, scope: Scope, { id }: { id: string }): Promise<void> {
  assertCan(scope, 'member.erase', { roles: [] });
  await changeTenant(platform, scope, async (tx) => {
    if (!(await readRemovedMembers(tx)).some((removed) => removed.id === id)) throw notFound('member');
    const [remembered] = await tx.db.select().from(rememberedPeople).where(eq(rememberedPeople.id, id));
    await eraseTraces(platform, tx, remembered ?? { id, name: '', email: '' });
  });
  await rewriteCopies(platform, scope);
}

/** The caller's own account, or a member's. */
export async function eraseAccount(platform: Platform, scope: Scope, { email }: { email: string }): Promise<void> {
  const member = (await listMembers(platform, scope.tenantId)).find((it) => isSame(email, it.email));
  if (member?.id !== scope.actor.id) {
    // Whoever may not erase others does not learn who is a member.
    if (!member || !canAttempt(scope, 'member.erase')) throw notFound('account');
    assertCan(scope, 'member.erase', member);
  }
  // A personal account is its own tenant.
  if (member.id === scope.tenantId) return eraseTenant(platform, scope);
  await changeTenant(platform, scope, async (tx) => {
    await deleteAccount(tx, member.id);
    await forgetReader(tx, member.email);
    await eraseTraces(platform, tx, member);
  });
  await rewriteCopies(platform, scope);
}

/** Its name confirms it. */
export async function eraseOrganization(store: Store, scope: Scope, { name }: { name: string }): Promise<void> {
  assertCan(scope, 'organization.erase');
  const account = await findAccount(store, eq(accounts.id, scope.actor.id));
  if (!isSame(name, account?.organizationName)) {
    throw new ApiError('invalid_request', 'wrongOrganizationName');
  }
  await eraseTenant(store, scope);
}
