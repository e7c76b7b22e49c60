import { and, eq, gt } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import type { Delivery } from '../../../contract/members.js';
import { limitRate } from '../../platform/access/limit-rate.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { auditAccount } from '../audit-account.js';
import { type AccountRecord, findAccount } from '../find-account.js';
import { deliverLink } from '../links/deliver-link.js';
import { digestOf, invalidLink, newLinkToken } from '../links/link-token.js';
import { accountLinks, accounts } from '../tables.js';
import { hashPassword } from './hash-password.js';
import { refuseWeakPassword } from './refuse-weak-password.js';
import { hasPassword, storePassword } from './store-password.js';

export async function createResetPath(store: Store, accountId: string): Promise<string> {
  const { token, ...link } = newLinkToken(store, 1);
  await acrossTenants(store, 'accounts', (db) => db.insert(accountLinks).values({ ...link, accountId }));
  return `/reset-password?token=${token}`;
}

export async function deliverResetLink(store: Store, request: FastifyRequest, to: AccountRecord): Promise<Delivery> {
  return deliverLink(store, request, {
    to: to.email,
    kind: 'reset',
    language: to.language,
    path: await createResetPath(store, to.id),
  });
}

/** The caller does not wait for this, so neither its reply nor its timing says whether the address exists. */
export async function mailResetLink(store: Store, request: FastifyRequest, email: string): Promise<void> {
  await limitRate(store, `reset ${email}`, { attempts: 3, seconds: 3600 });
  const account = await findAccount(store, eq(accounts.email, email));
  if (!account || !(await hasPassword(store, account.id))) return;
  await auditAccount(store, account, 'account.reset_requested');
  await deliverResetLink(store, request, account);
}

/** Signs nobody in, so a second factor is still asked for. */
export async function resetPassword(store: Store, token: string, password: string): Promise<void> {
  const isLive = and(eq(accountLinks.digest, digestOf(store, token)), gt(accountLinks.expiresAt, new Date()));
  const [link] = await acrossTenants(store, 'accounts', (db) => db.select().from(accountLinks).where(isLive));
  const account = link?.accountId && (await findAccount(store, eq(accounts.id, link.accountId)));
  if (!account) throw invalidLink();
  await refuseWeakPassword(password, account.email);
  const hash = await hashPassword(password);
  await acrossTenants(store, 'accounts', async (db) => {
    if ((await db.delete(accountLinks).where(isLive).returning()).length === 0) throw invalidLink();
    await storePassword(db, account.id, hash);
  });
  await auditAccount(store, account, 'account.password_reset');
}
