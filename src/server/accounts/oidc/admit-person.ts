import { and, eq } from 'drizzle-orm';
import { emailSchema, nameSchema } from '../../../contract/accounts/accounts.js';
import { authorizeSystem } from '../../platform/access/authorize.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { changesBetween } from '../../platform/tenants/changes-between.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { createAccount } from '../create-account.js';
import { type AccountRecord, findAccount } from '../find-account.js';
import { listOrganizations } from '../list-organizations.js';
import { accounts, credentials, members } from '../tables.js';
import { areGroupsWithheld, mapGroups } from './map-groups.js';
import type { Claims } from './read-claims.js';

export const PROVIDER_ID = 'oidc';

/** A subject is unique only at its issuer. */
export function subjectOf({ settings }: Store, claims: Claims): string {
  return `${settings.OIDC_ISSUER} ${claims.sub}`;
}

function rolesFor({ settings, log }: Store, claims: Claims, held: AccountRecord['roles']): AccountRecord['roles'] {
  if (areGroupsWithheld(claims, settings.OIDC_GROUPS_CLAIM) && settings.OIDC_GROUP_ROLES.length > 0) {
    log.warn('The identity provider left out the groups of someone who has too many, so their roles stay as they are');
    return mapGroups([], [], held);
  }
  return mapGroups(settings.OIDC_GROUP_ROLES, claims[settings.OIDC_GROUPS_CLAIM], held);
}

async function refreshRoles(
  store: Store,
  { id, organizationId, roles: held }: AccountRecord,
  claims: Claims,
): Promise<void> {
  const roles = rolesFor(store, claims, held);
  if (roles.join() === held.join()) return;
  await changeTenant(
    store,
    await authorizeSystem(store, 'accounts', organizationId, { actor: { kind: 'system', id: PROVIDER_ID } }),
    async (tx) => {
      await tx.db.update(members).set({ roles }).where(eq(members.id, id));
      tx.audit('member.roles_changed', id, changesBetween({ roles: held }, { roles }));
    },
  );
}

/**
 * Never joins an existing account by its address: nobody has proved that address, so its holder would gain the roles.
 * For the same reason an account outside the organisation is no obstacle.
 */
async function enrol(store: Store, claims: Claims): Promise<void> {
  const { OIDC_ORGANIZATION_ID: chosen } = store.settings;
  const email = emailSchema.safeParse(claims.email).data;
  const organization = (await listOrganizations(store)).find(({ id }) => id === (chosen ?? id));
  if (!organization) return store.log.warn('Single sign-on has no organisation to join: check OIDC_ORGANIZATION_ID');
  if (!email || String(claims.email_verified) === 'false') return;
  if (await findAccount(store, and(eq(accounts.email, email), eq(accounts.organizationId, organization.id)))) return;
  await createAccount(store, {
    email,
    name: nameSchema.safeParse(claims.name).data,
    organizationId: organization.id,
    roles: rolesFor(store, claims, []),
    credential: { providerId: PROVIDER_ID, accountId: subjectOf(store, claims) },
    details: { method: PROVIDER_ID },
  });
}

/** Makes or updates the account of someone the provider has vouched for. If it makes none, the sign-in fails. */
export async function admitPerson(store: Store, claims: Claims): Promise<void> {
  const isTheirs = and(eq(credentials.providerId, PROVIDER_ID), eq(credentials.accountId, subjectOf(store, claims)));
  const [known] = await acrossTenants(store, 'accounts', (db) => db.select().from(credentials).where(isTheirs));
  const account = known && (await findAccount(store, eq(accounts.id, known.userId)));
  await (account ? refreshRoles(store, account, claims) : enrol(store, claims));
}
