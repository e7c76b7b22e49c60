import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { emailSchema } from '../../contract/accounts/accounts.js';
import type { AdminCommand } from '../platform/feature.js';
import { publicLink } from '../platform/mail/public-link.js';
import type { Store } from '../platform/store.js';
import { rateWindows } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { auditAccount, OPERATOR } from './audit-account.js';
import { findAccounts } from './find-account.js';
import { createOwnerLink } from './links/owner-link.js';
import { createResetPath } from './passwords/reset-password.js';
import { endSessions } from './passwords/store-password.js';
import { accounts, secondFactors } from './tables.js';

const recoverySchema = z.object({ email: z.string(), twoFactor: z.boolean().default(false) });

async function recoverAccount(store: Store, input: unknown): Promise<string> {
  const { email, twoFactor } = recoverySchema.parse(input);
  const isNamed = z.guid().safeParse(email).success
    ? eq(accounts.id, email)
    : eq(accounts.email, emailSchema.safeParse(email).data ?? '');
  const found = await findAccounts(store, isNamed);
  const [account] = found;
  if (!account) throw new Error(`No account has the address ${email}. "clauseway admin list" shows them all.`);
  if (found.length > 1) {
    const choices = found.map(
      ({ id, organizationName, roles }) => `${id} (${roles.length > 0 ? organizationName : 'personal'})`,
    );
    throw new Error(`Several accounts have this address. Give one of these ids instead: ${choices.join(', ')}.`);
  }
  const path = await acrossTenants(store, 'accounts', async (db) => {
    await auditAccount(db, account, 'account.recovered', { twoFactor }, OPERATOR);
    // The counts are kept by digest, so one account's cannot be picked out.
    await db.delete(rateWindows);
    if (twoFactor) {
      await db.delete(secondFactors).where(eq(secondFactors.userId, account.id));
      await db.update(accounts).set({ twoFactorEnabled: false }).where(eq(accounts.id, account.id));
      await endSessions(db, account.id);
    }
    return createResetPath(db, store, account.id);
  });
  return publicLink(store.settings, path);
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
