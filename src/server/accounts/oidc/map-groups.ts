import { ROLES, type Role } from '../../../contract/roles.js';

/** The lowest role, the roles of the person's groups, and those given by hand that no group decides. */
export function mapGroups(
  mapping: readonly (readonly [string, Role])[],
  claim: unknown,
  held: readonly Role[],
): Role[] {
  if (held.includes('auditor')) return ['auditor'];
  const groups = [claim].flat();
  return ROLES.filter((role) => {
    const deciding = mapping.filter(([, mapped]) => mapped === role);
    if (role === 'enterprise_user') return true;
    return deciding.length > 0 ? deciding.some(([group]) => groups.includes(group)) : held.includes(role);
  });
}
