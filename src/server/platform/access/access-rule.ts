import type { PlanId } from '../../../contract/plans.js';
import type { Role } from '../../../contract/roles.js';
import type { Action } from './can.js';
import type { ActorKind } from './identity.js';

/** The actor must be of one of these kinds and, where they are given, hold one of the roles and one of the plans. */
export interface AccessRule {
  actors: readonly ActorKind[];
  roles?: readonly Role[];
  plans?: readonly PlanId[];
}

/** `open` routes identify nobody and get no scope, so they can reach no tenant's data. */
export type Access = Action | AccessRule | 'open';

/** Everyone, each within their own tenant. */
export const ANYONE: AccessRule = { actors: ['visitor', 'user', 'api-key', 'embed'] };

export const SIGNED_IN: AccessRule = { actors: ['user', 'api-key'] };

export function withRole(...roles: Role[]): AccessRule {
  return { ...SIGNED_IN, roles };
}
