import { and, eq, gt, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { joinSchema } from '../../../contract/accounts.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { createAccount } from '../create-account.js';
import { digestOf, invalidLink } from '../links/link-token.js';
import { invitations, organizations } from '../tables.js';

type FoundInvitation = typeof invitations.$inferSelect & { organizationName: string };

function isLive(store: Store, token: string): SQL | undefined {
  return and(eq(invitations.digest, digestOf(store, token)), gt(invitations.expiresAt, new Date()));
}

export async function findInvitation(store: Store, token: string): Promise<FoundInvitation> {
  const [found] = await acrossTenants(store, 'accounts', (db) =>
    db
      .select()
      .from(invitations)
      .leftJoin(organizations, eq(organizations.tenantId, invitations.tenantId))
      .where(isLive(store, token)),
  );
  if (!found) throw invalidLink();
  return { ...found.invitations, organizationName: found.organizations?.name ?? '' };
}

/** Returns the new member's address. */
export async function acceptInvitation(
  store: Store,
  { token, ...person }: z.output<typeof joinSchema>,
): Promise<string> {
  const { email, roles, accessDays, tenantId: organizationId } = await findInvitation(store, token);
  await createAccount(
    store,
    { ...person, email, roles, accessDays: accessDays ?? undefined, organizationId },
    async (db) => {
      if ((await db.delete(invitations).where(isLive(store, token)).returning()).length === 0) throw invalidLink();
    },
  );
  return email;
}
