import { eq, sql } from 'drizzle-orm';
import type { AccountChange } from '../../contract/accounts.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { addressTaken } from './create-account.js';
import { ownAccount } from './own-account.js';
import { confirmPassword } from './passwords/confirm-password.js';
import { cancelResetLinks } from './passwords/store-password.js';
import { accounts, members } from './tables.js';

export async function changeAccount(store: Store, scope: Scope, change: AccountChange): Promise<void> {
  const { id, ...before } = await ownAccount(store, scope);
  const { email = before.email, name = before.name, notifications = {} } = change;
  const isNewAddress = email !== before.email;
  if (isNewAddress) await confirmPassword(store, id, change.password);
  await acrossTenants(store, 'accounts', async (db) => {
    if (isNewAddress) {
      if (await db.$count(accounts, eq(accounts.email, email))) throw addressTaken();
      await cancelResetLinks(db, id);
    }
    await db.update(accounts).set({ email, name }).where(eq(accounts.id, id));
  });
  await changeTenant(store, scope, async (tx) => {
    const merged = sql`${members.notifications} || ${JSON.stringify(notifications)}::text::jsonb`;
    await tx.db.update(members).set({ notifications: merged }).where(eq(members.id, id));
    tx.audit('account.changed', id, { email: isNewAddress, name: name !== before.name, ...notifications });
  });
}
