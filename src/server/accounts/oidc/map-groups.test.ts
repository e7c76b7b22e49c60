import { expect, test } from 'vitest';
import { readServerSettings } from '../../platform/settings.js';
import { mapGroups } from './map-groups.js';

const mapping = [['it', 'org_admin']] as const;

test.each([
  [undefined, [], ['enterprise_user']],
  ['it', [], ['org_admin', 'enterprise_user']],
  [['audit', 'super_admin'], [], ['enterprise_user']],
  [[], ['org_admin', 'enterprise_oversight'], ['enterprise_oversight', 'enterprise_user']],
  [['it'], ['auditor'], ['auditor']],
] as const)('groups %j with roles %j give %j', (claim, held, roles) => {
  expect(mapGroups(mapping, claim, held)).toEqual(roles);
});

test('a path, an LDAP name and a name with a comma can be mapped, and a mistyped role is still refused', () => {
  const read = (OIDC_GROUP_ROLES: string) => readServerSettings({ OIDC_GROUP_ROLES }).OIDC_GROUP_ROLES;
  const groups = read(
    '/staff/it=org_admin, CN=Legal,OU=Groups,DC=example=expert_hitl,Risk, Europe=enterprise_oversight',
  );
  const roles = ['/staff/it', 'CN=Legal,OU=Groups,DC=example', 'Risk, Europe'].map(
    (group) => mapGroups(groups, [group], [])[0],
  );
  expect(roles).toEqual(['org_admin', 'expert_hitl', 'enterprise_oversight']);
  for (const list of ['it=admin,legal=expert_hitl', 'it=org_admin,legal'])
    expect(() => read(list)).toThrow('OIDC_GROUP_ROLES');
});
