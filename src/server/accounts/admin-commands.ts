import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { emailSchema } from '../../contract/accounts.js';
import type { AdminCommand } from '../platform/feature.js';
import { publicLink } from '../platform/mail/public-link.js';
import type { Store } from '../platform/store.js';
import { rateWindows } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { auditAccount } from './audit-account.js';
import { findAccount, findAccounts } from './find-account.js';
import { createOwnerLink } from './links/owner-link.js';
import { createResetPath } from './passwords/reset-password.js';
import { endSessions } from './passwords/store-password.js';
import { accounts, secondFactors } from './tables.js';

const recoverySchema = z.object({ email: z.string(), twoFactor: z.boolean().default(false) });

async function recoverAccount(store: Store, input: unknown): Promise<string> {
  const { email, twoFactor } = recoverySchema.parse(input);
  const account = await findAccount(store, eq(accounts.email, emailSchema.safeParse(email).data ?? ''));
  if (!account) throw new Error(`No account has the address ${email}. "clauseway admin list" shows them all.`);
  await acrossTenants(store, 'accounts', async (db) => {
    // The counts are kept by digest, so one account's cannot be picked out.
    await db.delete(rateWindows);
    if (!twoFactor) return;
    await db.delete(secondFactors).where(eq(secondFactors.userId, account.id));
    await db.update(accounts).set({ twoFactorEnabled: false }).where(eq(accounts.id, account.id));
    await endSessions(db, account.id);
  });
  await auditAccount(store, account, 'account.recovered', { twoFactor });
  return publicLink(store.settings, await createResetPath(store, account.id));
}

async function ownerLink(store: Store): Promise<string> {
  const path = await createOwnerLink(store);
  if (!path) throw new Error('There is an owner already. Use "clauseway admin recover EMAIL" to let them back in.');
  return publicLink(store.settings, path);
}

export const adminCommands: Record<string, AdminCommand> = {
  'list-accounts': (store) => findAccounts(store, undefined),
  'owner-link': ownerLink,
  'recover-account': recoverAccount,
};
