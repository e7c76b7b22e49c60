import { type AccessRule, withRole } from '../platform/access/access-rule.js';

export const MEMBERS: AccessRule = withRole(
  'enterprise_user',
  'enterprise_oversight',
  'org_admin',
  'expert_hitl',
  'super_admin',
);
export const OVERSEERS: AccessRule = withRole('enterprise_oversight', 'org_admin');

/** Review is for people: an API key could approve what no human has read. */
export const REVIEWERS: AccessRule = { actors: ['user'], roles: ['enterprise_oversight'] };
export const EXPERTS: AccessRule = { actors: ['user'], roles: ['expert_hitl', 'super_admin'] };
