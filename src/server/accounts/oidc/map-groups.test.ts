import { expect, test } from 'vitest';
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
