import { ADMINISTRATOR_ROLES, holdsAny, PLATFORM_ROLES } from '../../../../contract/accounts/account-rules.js';
import type { Role } from '../../../../contract/accounts/roles.js';
import { ApiError } from '../../api-error.js';
import { type Asker, PEOPLE, type Policy } from '../rule.js';

function outranks(asker: Asker, { roles }: { roles: readonly Role[] }): boolean {
  return asker.roles.includes('super_admin') || !holdsAny(roles, PLATFORM_ROLES);
}

export const memberPolicy = {
  'member.read': { actors: PEOPLE, roles: ADMINISTRATOR_ROLES },
  /** The record holds the roles that the member has, or is to be given. */
  'member.manage': {
    actors: PEOPLE,
    roles: ADMINISTRATOR_ROLES,
    when: outranks,
    refusal: () => new ApiError('forbidden', 'mayNotManagePlatformRoles'),
  },
  'member.erase': {
    actors: PEOPLE,
    roles: ['org_admin'],
    when: outranks,
    refusal: () => new ApiError('forbidden', 'mayNotErasePlatformRole'),
  },
} satisfies Policy;
