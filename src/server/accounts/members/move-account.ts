import { and, eq } from 'drizzle-orm';
import type { Queries } from '../../platform/db/run-transaction.js';
import type { Platform } from '../../platform/platform.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { auditAccount } from '../audit-account.js';
import { accessEndOf, addressTaken, grantDetails, type NewAccount } from '../create-account.js';
import { type AccountRecord, findAccount } from '../find-account.js';
import { chatsChangeHands, isCustomer, personalTenantLeft } from '../hooks.js';
import { invalidLink } from '../links/link-token.js';
import { accounts, members } from '../tables.js';

/** Only a Free personal account that has never been to Checkout: a plan, credits and invoices would be lost. */
export async function canMove(platform: Platform, { id, organizationId, plan }: AccountRecord): Promise<boolean> {
  if (id !== organizationId || plan !== 'free') return false;
  return !(await isCustomer.call(platform, { store: platform, tenantId: id })).includes(true);
}

/** Makes a personal account a member, with its password, second factor and chats. `prepare` is as in `createAccount`. */
export async function moveAccount(
  platform: Platform,
  { id, email, language, name: oldName }: AccountRecord,
  joining: Omit<NewAccount, 'email'>,
  prepare: (db: Queries) => Promise<void>,
): Promise<AccountRecord> {
  const { organizationId, roles, name = oldName } = joining;
  const expiresAt = accessEndOf(joining);
  await acrossTenants(platform, 'accounts', async (db) => {
    await auditAccount(db, { id, organizationId, ...joining.mark }, 'account.joined', {
      ...grantDetails(roles, expiresAt),
      ...joining.details,
    });
    await prepare(db);
    if (await db.$count(accounts, and(eq(accounts.email, email), eq(accounts.organizationId, organizationId))))
      throw addressTaken();
    const left = await db
      .select()
      .from(members)
      .where(and(eq(members.tenantId, id), eq(members.id, id)))
      .for('update');
    if (left.length === 0) throw invalidLink();
    await db.insert(members).values({ tenantId: organizationId, id, roles, expiresAt, language, ...joining.mark });
    await db.update(accounts).set({ organizationId, name }).where(eq(accounts.id, id));
    await db.delete(members).where(eq(members.tenantId, id));
  });
  const moved = await findAccount(platform, eq(accounts.id, id));
  if (!moved) throw invalidLink();
  await chatsChangeHands.call(platform, { store: platform, tenantId: id, account: moved });
  await personalTenantLeft.call(platform, { store: platform, tenantId: id });
  return moved;
}
