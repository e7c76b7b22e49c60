import type { Role } from '../../contract/roles.js';
import { type AccessRule, withRole } from '../platform/access/access-rule.js';
import type { Scope } from '../platform/access/authorize.js';

const STEWARD_ROLES: Role[] = ['enterprise_oversight', 'org_admin', 'super_admin'];
export const EDITOR_ROLES: Role[] = ['enterprise_user', ...STEWARD_ROLES];

export const EDITORS: AccessRule = withRole(...EDITOR_ROLES);
export const READERS: AccessRule = withRole(...EDITOR_ROLES, 'auditor');
/** Those who may destroy what others have worked on. */
export const STEWARDS: AccessRule = withRole(...STEWARD_ROLES);
/** What is shown as a person's word cannot come from an API key. */
export const PEOPLE: AccessRule = { actors: ['user'], roles: EDITOR_ROLES };

export const canEdit = ({ roles }: Pick<Scope, 'roles'>): boolean => roles.some((role) => EDITOR_ROLES.includes(role));

export const isSteward = ({ roles }: Scope): boolean => roles.some((role) => STEWARD_ROLES.includes(role));

export function canDelete(scope: Scope, ownerId: string): boolean {
  return scope.actor.id === ownerId || isSteward(scope);
}
