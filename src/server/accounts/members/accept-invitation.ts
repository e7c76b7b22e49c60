import { randomUUID } from 'node:crypto';
import { and, eq, gt, isNull, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { joinSchema, Login } from '../../../contract/accounts/accounts.js';
import type { Grant, InvitationPreview } from '../../../contract/accounts/members.js';
import { limitRate } from '../../platform/access/limit-rate.js';
import { ApiError } from '../../platform/api-error.js';
import type { Queries } from '../../platform/db/run-transaction.js';
import type { Platform } from '../../platform/platform.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { FAILURES_PER_ADDRESS } from '../auth/sign-in.js';
import { WINDOW_SECONDS } from '../auth/throttle-failures.js';
import { createAccount } from '../create-account.js';
import { type AccountRecord, findAccounts } from '../find-account.js';
import { digestOf, invalidLink } from '../links/link-token.js';
import { verifyPassword } from '../passwords/hash-password.js';
import { readPasswordHash } from '../passwords/store-password.js';
import { accounts, invitations, organizations, rememberedPeople } from '../tables.js';
import { canMove, moveAccount } from './move-account.js';

type FoundInvitation = typeof invitations.$inferSelect & { organizationName: string };

function isLive(platform: Platform, token: string): SQL | undefined {
  return and(eq(invitations.digest, digestOf(platform, token)), gt(invitations.expiresAt, new Date()));
}

async function findInvitation(platform: Platform, token: string): Promise<FoundInvitation> {
  const [found] = await acrossTenants(platform, 'accounts', (db) =>
    db
      .select()
      .from(invitations)
      .leftJoin(organizations, eq(organizations.tenantId, invitations.tenantId))
      .where(isLive(platform, token)),
  );
  if (!found) throw invalidLink();
  return { ...found.invitations, organizationName: found.organizations?.name ?? '' };
}

export async function previewInvitation(platform: Platform, token: string): Promise<InvitationPreview> {
  const { email, organizationName } = await findInvitation(platform, token);
  const personal = (await findAccounts(platform, eq(accounts.email, email))).find(
    ({ id, organizationId }) => id === organizationId,
  );
  return { email, organizationName, hasFreeAccount: personal !== undefined && (await canMove(platform, personal)) };
}

/** Counts as a guess at the address's password, which it is. */
async function accountOpenedBy(platform: Platform, { email, password }: Login): Promise<AccountRecord | undefined> {
  await limitRate(platform, `sign-in ${email}`, { attempts: FAILURES_PER_ADDRESS, seconds: WINDOW_SECONDS });
  for (const account of (await findAccounts(platform, eq(accounts.email, email))).reverse()) {
    const hash = await readPasswordHash(platform, account.id);
    if (hash && (await verifyPassword({ hash, password }))) return account;
  }
  return undefined;
}

/**
 * Whoever holds the link may not be the address's owner, and neither may whoever signed up with it. So an account at
 * that address moves in only for its own password, and is otherwise left as it is beside the new one.
 */
export async function acceptInvitation(
  platform: Platform,
  { token, name, password, code }: z.output<typeof joinSchema>,
  signIn: (login: Login) => Promise<AccountRecord>,
): Promise<AccountRecord> {
  const {
    email,
    roles,
    accessDays,
    tenantId: organizationId,
    id: invitationId,
    handedTo,
  } = await findInvitation(platform, token);
  const grant: Grant = { roles, accessDays: accessDays ?? undefined };
  const login = { email, password, code };
  const own = await accountOpenedBy(platform, login);
  const id = own?.id ?? randomUUID();
  async function spend(db: Queries): Promise<void> {
    if ((await db.delete(invitations).where(isLive(platform, token)).returning()).length === 0) throw invalidLink();
    const { tenantId, memberId } = rememberedPeople;
    const areTheirs = and(eq(tenantId, organizationId), eq(rememberedPeople.email, email), isNull(memberId));
    await db.update(rememberedPeople).set({ memberId: id }).where(areTheirs);
  }

  const joining = {
    ...grant,
    name,
    organizationId,
    details: { invitationId },
    ...(handedTo && { mark: { linkHeldBy: handedTo, linkUsedAt: new Date() } }),
  };
  if (!own) {
    await createAccount(platform, { ...joining, id, email, password }, spend);
    return signIn(login);
  }
  if (!(await canMove(platform, own))) {
    throw new ApiError('conflict', 'passwordOfOtherAccount');
  }
  return moveAccount(platform, await signIn(login), joining, spend);
}
