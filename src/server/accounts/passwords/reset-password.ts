import { and, eq, gt } from 'drizzle-orm';
import type { Delivery } from '../../../contract/accounts/members.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan, can } from '../../platform/access/can.js';
import type { Author } from '../../platform/access/identity.js';
import { limitRate } from '../../platform/access/limit-rate.js';
import { ApiError } from '../../platform/api-error.js';
import type { Queries } from '../../platform/db/run-transaction.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { auditAccount } from '../audit-account.js';
import { type AccountRecord, askerOf, findAccount, findAccounts } from '../find-account.js';
import { type Caller, deliverLink, type LinkMail, mailLink } from '../links/deliver-link.js';
import { digestOf, invalidLink, newLinkToken } from '../links/link-token.js';
import { findMember } from '../members/manage-member.js';
import { accountLinks, accounts, members } from '../tables.js';
import { hashPassword } from './hash-password.js';
import { refuseWeakPassword } from './refuse-weak-password.js';
import { hasPassword, storePassword } from './store-password.js';

/** Anyone can type an address into the form. */
const STRANGER: Author = { actor: { kind: 'visitor', id: 'anonymous' } };

export async function createResetPath(
  db: Queries,
  store: Store,
  accountId: string,
  handedTo?: string,
): Promise<string> {
  const { token, ...link } = newLinkToken(store, 1);
  await db.insert(accountLinks).values({ ...link, accountId, handedTo });
  return `/reset-password?token=${token}`;
}

const mailFor = ({ email, language }: AccountRecord, path: string): LinkMail => ({
  to: email,
  kind: 'reset',
  language,
  path,
});

/** The administrator sees the link only where there is no mail, and its use then marks the account. */
export async function issueResetLink(store: Store, scope: Scope, caller: Caller, id: string): Promise<Delivery> {
  const member = await findMember(store, scope, id);
  assertCan(scope, 'member.manage', member);
  if (!(await hasPassword(store, id))) {
    throw new ApiError('conflict', 'memberHasNoPassword');
  }
  const handed = !store.settings.SMTP_URL;
  const path = await acrossTenants(store, 'accounts', async (db) => {
    await auditAccount(db, member, 'member.reset_link_issued', { delivery: handed ? 'handed' : 'mail' }, scope);
    return createResetPath(db, store, id, handed ? scope.actor.id : undefined);
  });
  if (handed) return deliverLink(store, caller, mailFor(member, path));
  if (await mailLink(store, caller, mailFor(member, path))) return { email: member.email, mailed: true };
  throw new ApiError('unavailable', 'linkNotMailed');
}

/** The caller does not wait for this, so neither its reply nor its timing says whether the address exists. */
export async function mailResetLink(store: Store, caller: Caller, email: string): Promise<void> {
  await limitRate(store, `reset ${email}`, { attempts: 3, seconds: 3600 });
  const found = await findAccounts(store, eq(accounts.email, email));
  for (const account of found) {
    if (!(await hasPassword(store, account.id))) continue;
    const path = await acrossTenants(store, 'accounts', async (db) => {
      await auditAccount(db, account, 'account.reset_requested', {}, STRANGER);
      return createResetPath(db, store, account.id);
    });
    const mail = mailFor(account, path);
    const isOneOfSeveral = found.length > 1 && account.roles.length > 0;
    await mailLink(
      store,
      caller,
      isOneOfSeveral ? { ...mail, kind: 'memberReset', values: { organization: account.organizationName } } : mail,
    );
  }
}

/** A link that an administrator was shown must not open an account that is no longer theirs to manage. */
async function mayStillHold(store: Store, holderId: string, account: AccountRecord): Promise<boolean> {
  const holder = await findAccount(store, eq(accounts.id, holderId));
  return holder !== undefined && can(askerOf(holder), 'member.manage', account);
}

/**
 * Nothing that the account does can clear its mark, since the administrator could do that too: only a link that no
 * administrator saw. A second factor keeps the link's holder out, so they add no mark then.
 */
function markAfter(account: AccountRecord, handedTo: string | null): Pick<AccountRecord, 'linkHeldBy' | 'linkUsedAt'> {
  if (!handedTo) return { linkHeldBy: null, linkUsedAt: null };
  const { id, twoFactorEnabled, linkHeldBy, linkUsedAt } = account;
  return twoFactorEnabled || handedTo === id
    ? { linkHeldBy, linkUsedAt }
    : { linkHeldBy: handedTo, linkUsedAt: new Date() };
}

/** Signs nobody in, so a second factor is still asked for. */
export async function resetPassword(store: Store, token: string, password: string): Promise<void> {
  const isLive = and(eq(accountLinks.digest, digestOf(store, token)), gt(accountLinks.expiresAt, new Date()));
  const [link] = await acrossTenants(store, 'accounts', (db) => db.select().from(accountLinks).where(isLive));
  const account = link?.accountId && (await findAccount(store, eq(accounts.id, link.accountId)));
  if (!account || (link.handedTo && !(await mayStillHold(store, link.handedTo, account)))) throw invalidLink();
  await refuseWeakPassword(password, account.email);
  const hash = await hashPassword(password);
  const mark = markAfter(account, link.handedTo);
  await acrossTenants(store, 'accounts', async (db) => {
    await auditAccount(db, { ...account, linkHeldBy: link.handedTo }, 'account.password_reset');
    if ((await db.delete(accountLinks).where(isLive).returning()).length === 0) throw invalidLink();
    await storePassword(db, account.id, hash);
    await db.update(members).set(mark).where(eq(members.id, account.id));
  });
}
