import { and, arrayContains, eq, ne } from 'drizzle-orm';
import { deleteAccount } from '../accounts/delete-account.js';
import { members } from '../accounts/tables.js';
import { forgetCheckpoint } from '../audit/kept-checkpoints.js';
import { cancelSubscriptions } from '../billing/cancel-subscriptions.js';
import { conversations } from '../chat/tables.js';
import { heldAnswers } from '../oversight/tables.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { tenants } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';

/** Removes a member with their chats, reviews, placeholders and held answers. The audit log has only their id, and stays valid. */
export async function eraseMember(tx: TenantWriter, memberId: string): Promise<void> {
  await deleteAccount(tx, memberId);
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
      throw new ApiError(
        'conflict',
        'This organisation holds the only super_admin. To erase the whole installation, delete its database.',
      );
    }
    await db.delete(tenants).where(eq(tenants.id, tenantId));
  });
  await forgetCheckpoint(store, tenantId);
  // Its own audit chain went with it.
  store.log.info({ tenantId }, 'A tenant was erased');
}
