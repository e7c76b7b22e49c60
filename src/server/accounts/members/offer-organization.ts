import type { Delivery, NewOrganizationOffer } from '../../../contract/accounts/members.js';
import type { Role } from '../../../contract/accounts/roles.js';
import { authorizeSystem, type Scope } from '../../platform/access/authorize.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { checkProfile } from '../check-profile.js';
import { createOrganization } from '../create-organization.js';
import { profileGiven } from '../hooks.js';
import type { Caller } from '../links/deliver-link.js';
import { listOrganizations } from '../list-organizations.js';
import { invitations } from '../tables.js';
import { sendInvitation } from './invite-member.js';

const FIRST_MEMBER_ROLES: Role[] = ['org_admin', 'enterprise_oversight', 'enterprise_user'];

/** Makes an Enterprise organisation and invites its first administrator. */
export async function offerOrganization(
  store: Platform,
  scope: Scope,
  caller: Caller,
  { name, adminEmail: email, profile }: NewOrganizationOffer,
): Promise<Delivery & { id: string }> {
  if (profile) checkProfile(store, profile);
  // Until somebody has joined, the same name means a new invitation, as the first may be lost or mistyped.
  const unclaimed = (await listOrganizations(store)).find((made) => made.name === name && made.memberCount === 0);
  const { id } = unclaimed ?? (await createOrganization(store, { name, plan: 'enterprise' }, scope));
  await changeTenant(store, scope, async (tx) => tx.audit('organization.offered', id));
  const theirs = await authorizeSystem(store, 'accounts', id, scope);
  await changeTenant(store, theirs, async (tx) => {
    tx.skipAudit();
    for (const withdrawn of await tx.db.delete(invitations).returning()) tx.audit('invitation.withdrawn', withdrawn.id);
  });
  if (profile) await profileGiven.call(store, { platform: store, scope: theirs, profile });
  return { id, ...(await sendInvitation(store, theirs, caller, { email, roles: FIRST_MEMBER_ROLES })) };
}
