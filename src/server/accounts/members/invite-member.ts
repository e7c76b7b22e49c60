import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Delivery, InvitationRequest } from '../../../contract/accounts/members.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { ApiError, notFound } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { changeTenant, type TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { findAccount } from '../find-account.js';
import { type Caller, deliverLink } from '../links/deliver-link.js';
import { newLinkToken } from '../links/link-token.js';
import { accounts, invitations, organizations, rememberedPeople } from '../tables.js';

const INVITATION_DAYS = 7;

export function inviteMember(
  store: Store,
  scope: Scope,
  caller: Caller,
  request: InvitationRequest,
): Promise<Delivery> {
  assertCan(scope, 'member.manage', request);
  return sendInvitation(store, scope, caller, request);
}

export function withdrawInvitation(store: Store, scope: Scope, id: string): Promise<void> {
  return changeTenant(store, scope, async (tx) => {
    const withdrawn = await tx.db.delete(invitations).where(eq(invitations.id, id)).returning();
    if (withdrawn.length === 0) throw notFound('invitation');
    tx.audit('invitation.withdrawn', id);
  });
}

/** Removing a member and accepting their next invitation would do what a reset link does, so it leaves the same mark. */
async function noteHandover(tx: TenantWriter, id: string, email: string): Promise<void> {
  const wasMember = and(eq(rememberedPeople.email, email), eq(rememberedPeople.id, rememberedPeople.memberId));
  if (await tx.db.$count(rememberedPeople, wasMember)) {
    await tx.db
      .update(invitations)
      .set({ handedTo: (tx.scope.actingFor ?? tx.scope.actor).id })
      .where(eq(invitations.id, id));
  }
  tx.audit('invitation.handed_over', id);
}

/** Inviting an address again replaces its link. */
export async function sendInvitation(
  store: Store,
  scope: Scope,
  caller: Caller,
  { email, roles, accessDays }: InvitationRequest,
): Promise<Delivery> {
  const existing = await findAccount(
    store,
    and(eq(accounts.email, email), eq(accounts.organizationId, scope.tenantId)),
  );
  if (existing) throw new ApiError('conflict', 'alreadyMember');
  const { token, ...link } = newLinkToken(store, INVITATION_DAYS * 24);
  const id = randomUUID();
  const [organization] = await changeTenant(store, scope, async (tx) => {
    await tx.db.delete(invitations).where(eq(invitations.email, email));
    await tx.db.insert(invitations).values({ tenantId: scope.tenantId, id, email, roles, accessDays, ...link });
    await tx.db.insert(rememberedPeople).values({ tenantId: scope.tenantId, id, name: '', email });
    tx.audit('invitation.created', id, { roles: roles.join(' '), ...(accessDays && { accessDays }) });
    return tx.db.select().from(organizations);
  });
  const delivery = await deliverLink(store, caller, {
    to: email,
    kind: 'invitation',
    values: { organization: organization?.name, count: INVITATION_DAYS },
    path: `/join?token=${token}`,
  });
  if (!delivery.mailed) await changeTenant(store, scope, (tx) => noteHandover(tx, id, email));
  return delivery;
}
