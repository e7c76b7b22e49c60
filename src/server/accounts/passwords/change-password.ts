import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { auditAccount } from '../audit-account.js';
import type { Session } from '../auth/read-session.js';
import { confirmPassword } from './confirm-password.js';
import { hashPassword } from './hash-password.js';
import { refuseWeakPassword } from './refuse-weak-password.js';
import { storePassword } from './store-password.js';

/** Ends the account's other sessions. */
export async function changePassword(
  store: Store,
  { id: sessionId, account }: Session,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
): Promise<void> {
  await refuseWeakPassword(newPassword, account.email);
  await confirmPassword(store, account.id, currentPassword);
  const hash = await hashPassword(newPassword);
  await acrossTenants(store, 'accounts', async (db) => {
    await auditAccount(db, account, 'account.password_changed');
    await storePassword(db, account.id, hash, sessionId);
  });
}
