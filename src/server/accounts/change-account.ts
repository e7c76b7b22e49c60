import { eq, sql } from 'drizzle-orm';
import type { AccountChange } from '../../contract/accounts/accounts.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { changesBetween } from '../platform/tenants/changes-between.js';
import { auditAccount } from './audit-account.js';
import { refuseTakenAddress } from './create-account.js';
import { ownAccount } from './own-account.js';
import { confirmPassword } from './passwords/confirm-password.js';
import { cancelResetLinks } from './passwords/store-password.js';
import { accounts, members } from './tables.js';

export async function changeAccount(store: Store, scope: Scope, change: AccountChange): Promise<void> {
  const account = await ownAccount(store, scope);
  const { id } = account;
  const { email = account.email, name = account.name, notifications = {} } = change;
  const isNewAddress = email !== account.email;
  if (isNewAddress) await confirmPassword(store, id, change.password);
  const before = { email: account.email, name: account.name, ...account.notifications };
  await acrossTenants(store, 'accounts', async (db) => {
    await auditAccount(
      db,
      account,
      'account.changed',
      changesBetween(before, { email, name, ...notifications }, ['email', 'name']),
    );
    if (isNewAddress) {
      await refuseTakenAddress(db, email);
      await cancelResetLinks(db, id);
    }
    await db.update(accounts).set({ email, name }).where(eq(accounts.id, id));
    const merged = sql`${members.notifications} || ${JSON.stringify(notifications)}::text::jsonb`;
    await db.update(members).set({ notifications: merged }).where(eq(members.id, id));
  });
}
