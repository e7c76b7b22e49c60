import { ROLES, type Role } from '../../../contract/accounts/roles.js';

/** Keycloak names a group by its path. */
const withoutRoot = (group: unknown): string => String(group).replace(/^\//, '');

/** Above 200 groups, Entra sends a pointer to them in their place. */
export function areGroupsWithheld(claims: Record<string, unknown>, name: string): boolean {
  return (
    claims[name] === undefined &&
    (name in Object(claims._claim_names) || (name === 'groups' && Boolean(claims.hasgroups)))
  );
}

/** The lowest role, the roles of the person's groups, and those given by hand that no group decides. */
export function mapGroups(
  mapping: readonly (readonly [string, Role])[],
  claim: unknown,
  held: readonly Role[],
): Role[] {
  if (held.includes('auditor')) return ['auditor'];
  const groups = [claim ?? []].flat().map(withoutRoot);
  return ROLES.filter((role) => {
    const deciding = mapping.filter(([, mapped]) => mapped === role);
    if (role === 'enterprise_user') return true;
    return deciding.length > 0 ? deciding.some(([group]) => groups.includes(withoutRoot(group))) : held.includes(role);
  });
}
