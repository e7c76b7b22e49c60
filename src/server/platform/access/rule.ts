import type { Role } from '../../../contract/accounts/roles.js';
import type { PlanId } from '../../../contract/commerce/plans.js';
import type { ActorKind, Identity } from './identity.js';

/** As much of an identity as a permission may depend on. */
export type Asker = Pick<Identity, 'actor' | 'roles' | 'makerRoles' | 'keyScope' | 'plan'>;

/** The actor must be of one of these kinds and, where they are given, hold one of the roles and one of the plans. */
export interface Rule<Record = never> {
  actors: readonly ActorKind[];
  roles?: readonly Role[];
  plans?: readonly PlanId[];
  /** Opens a rule without `roles` to auditors too. Only for reading, and for looking after their own account. */
  auditors?: true;
  /** Opens it to a read-only API key. It changes nothing, beyond adding to the asker's own chat. */
  reads?: true;
  /** A further condition on the record in hand. */
  when?(asker: Asker, record: Record): boolean;
  /** What someone is told who fails it. */
  refusal?(): Error;
}

/** One resource's rules, by action. */
export type Policy = Readonly<Record<string, Rule>>;

/** Each within their own tenant. */
export const EVERYONE: readonly ActorKind[] = ['visitor', 'user', 'api-key', 'embed'];
export const PEOPLE_AND_KEYS: readonly ActorKind[] = ['user', 'api-key'];
export const PEOPLE: readonly ActorKind[] = ['user'];

/** Those who may change or destroy what others have worked on. */
export const STEWARDS: readonly Role[] = ['enterprise_oversight', 'org_admin', 'super_admin'];
/** Those who work on the organisation's own documents. An expert is an outsider to them. */
export const EDITORS: readonly Role[] = ['enterprise_user', ...STEWARDS];
export const MEMBERS: readonly Role[] = [...EDITORS, 'expert_hitl'];

export function ownsOrStewards({ actor, roles }: Asker, { ownerId }: { ownerId: string }): boolean {
  return actor.id === ownerId || roles.some((role) => STEWARDS.includes(role));
}
