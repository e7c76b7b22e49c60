import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { AUDITOR_DAYS } from '../../contract/accounts/account-rules.js';
import type { Grant } from '../../contract/accounts/members.js';
import { ApiError } from '../platform/api-error.js';
import type { Queries } from '../platform/db/run-transaction.js';
import type { Store } from '../platform/store.js';
import type { AuditDetails } from '../platform/tables.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { auditAccount } from './audit-account.js';
import { hashPassword } from './passwords/hash-password.js';
import { refuseWeakPassword } from './passwords/refuse-weak-password.js';
import { storePassword } from './passwords/store-password.js';
import { accounts, credentials, members } from './tables.js';

export interface NewAccount extends Grant {
  id?: string;
  email: string;
  /** By default the address up to its @. */
  name?: string;
  /** Left out for an account that an identity provider vouches for. */
  password?: string;
  /** How the identity provider knows them. */
  credential?: { providerId: string; accountId: string };
  /** Where an administrator held the link that makes the account. */
  mark?: { linkHeldBy: string; linkUsedAt: Date };
  /** For the audit entry. */
  details?: AuditDetails;
  organizationId: string;
}

export function accessEndOf({ roles, accessDays = AUDITOR_DAYS.usual }: Grant): Date | null {
  return roles.includes('auditor') ? new Date(Date.now() + accessDays * 86_400_000) : null;
}

export function grantDetails(roles: Grant['roles'], expiresAt: Date | null): AuditDetails {
  return { roles: roles.join(' '), ...(expiresAt && { accessEndsAt: expiresAt.toISOString() }) };
}

export function addressTaken(): ApiError {
  return new ApiError('conflict', 'emailTaken');
}

/** For an address that someone types for themselves. An invitation or an identity provider outweighs such a claim. */
export async function refuseTakenAddress(db: Queries, email: string): Promise<void> {
  if (await db.$count(accounts, eq(accounts.email, email))) throw addressTaken();
}

/** `prepare` runs first in the same transaction, so a link that it spends stays good if the account is refused. */
export async function createAccount(
  store: Store,
  account: NewAccount,
  prepare?: (db: Queries) => Promise<void>,
): Promise<{ id: string }> {
  const { id = randomUUID(), organizationId, roles, credential } = account;
  const expiresAt = accessEndOf(account);
  const email = account.email.toLowerCase();
  const name = account.name ?? email.slice(0, email.lastIndexOf('@'));
  if (account.password !== undefined) await refuseWeakPassword(account.password, email);
  const password = account.password && (await hashPassword(account.password));

  await acrossTenants(store, 'accounts', async (db) => {
    await prepare?.(db);
    await auditAccount(db, { id, organizationId, ...account.mark }, 'account.created', {
      ...grantDetails(roles, expiresAt),
      ...account.details,
    });
    await db.insert(members).values({ tenantId: organizationId, id, roles, expiresAt, ...account.mark });
    const made = await db
      .insert(accounts)
      .values({ id, organizationId, email, name })
      .onConflictDoNothing()
      .returning();
    if (made.length === 0) throw addressTaken();
    if (password) await storePassword(db, id, password);
    if (credential) await db.insert(credentials).values({ id: randomUUID(), userId: id, ...credential });
  });
  return { id };
}
