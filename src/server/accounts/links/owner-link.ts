import { randomUUID } from 'node:crypto';
import { and, arrayContains, gt, isNull } from 'drizzle-orm';
import type { z } from 'zod';
import type { ownerSetupSchema } from '../../../contract/accounts/accounts.js';
import { ROLES } from '../../../contract/accounts/roles.js';
import { authorizeSystem } from '../../platform/access/authorize.js';
import type { Queries } from '../../platform/db/run-transaction.js';
import type { Platform } from '../../platform/platform.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { checkProfile } from '../check-profile.js';
import { createAccount } from '../create-account.js';
import { insertOrganization } from '../create-organization.js';
import { expertsChosen, profileGiven } from '../hooks.js';
import { accountLinks, members } from '../tables.js';
import { digestOf, invalidLink, newLinkToken } from './link-token.js';

async function hasOwner(db: Queries): Promise<boolean> {
  return (await db.$count(members, arrayContains(members.roles, ['super_admin']))) > 0;
}

/** The path of a link that makes the first organisation and its owner; nothing if there is a super_admin already. */
export function createOwnerLink(store: Store): Promise<string | undefined> {
  return acrossTenants(store, 'accounts', async (db) => {
    if (await hasOwner(db)) return undefined;
    const { token, ...link } = newLinkToken(store, 24);
    await db.insert(accountLinks).values(link);
    return `/setup?token=${token}`;
  });
}

export async function createOwner(store: Platform, setup: z.output<typeof ownerSetupSchema>): Promise<void> {
  const { token, organizationName, expertAccess, profile, ...person } = setup;
  if (profile) checkProfile(store, profile);
  const organizationId = randomUUID();
  const roles = ROLES.filter((role) => role !== 'auditor');
  const { id } = await createAccount(store, { ...person, organizationId, roles }, async (db) => {
    // Every start prints a link, and using one spends them all.
    const isOwnerLink = and(isNull(accountLinks.accountId), gt(accountLinks.expiresAt, new Date()));
    const spent = await db.delete(accountLinks).where(isOwnerLink).returning();
    if (!spent.some(({ digest }) => digest === digestOf(store, token)) || (await hasOwner(db))) throw invalidLink();
    await insertOrganization(db, store, { id: organizationId, name: organizationName, plan: 'enterprise' });
  });
  const scope = await authorizeSystem(store, 'accounts', organizationId, { actor: { kind: 'user', id } });
  if (expertAccess !== undefined) await expertsChosen.call(store, { platform: store, scope, expertAccess });
  if (profile) await profileGiven.call(store, { platform: store, scope, profile });
}
