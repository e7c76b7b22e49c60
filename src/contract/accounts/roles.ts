/** Highest first. */
export const ROLES = [
  'super_admin',
  'expert_hitl',
  'org_admin',
  'enterprise_oversight',
  'enterprise_user',
  'auditor',
] as const;
export type Role = (typeof ROLES)[number];
