import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import type { Delivery, InvitationRequest } from '../../../contract/members.js';
import type { Scope } from '../../platform/access/authorize.js';
import { ApiError } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { findAccount } from '../find-account.js';
import { deliverLink } from '../links/deliver-link.js';
import { newLinkToken } from '../links/link-token.js';
import { accounts, invitations, organizations } from '../tables.js';
import { guardPlatformRoles } from './manage-member.js';

const INVITATION_DAYS = 7;

/** Inviting an address again replaces its link. An account in another organisation is not revealed here. */
export async function inviteMember(
  store: Store,
  scope: Scope,
  request: FastifyRequest,
  { email, roles, accessDays }: InvitationRequest,
): Promise<Delivery> {
  guardPlatformRoles(scope, roles);
  const existing = await findAccount(store, eq(accounts.email, email));
  if (existing?.organizationId === scope.tenantId) throw new ApiError('conflict', 'This person is already a member.');
  const { token, ...link } = newLinkToken(store, INVITATION_DAYS * 24);
  const [organization] = await changeTenant(store, scope, async (tx) => {
    const id = randomUUID();
    await tx.db.delete(invitations).where(eq(invitations.email, email));
    await tx.db.insert(invitations).values({ tenantId: scope.tenantId, id, email, roles, accessDays, ...link });
    tx.audit('invitation.created', id, { roles: roles.join(' ') });
    return tx.db.select().from(organizations);
  });
  return deliverLink(store, request, {
    to: email,
    kind: 'invitation',
    values: { organization: organization?.name, count: INVITATION_DAYS },
    path: `/join?token=${token}`,
  });
}
