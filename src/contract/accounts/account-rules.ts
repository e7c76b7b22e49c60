import type { Role } from './roles.js';

export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;
export const MAX_NAME_LENGTH = 100;
export const AUDITOR_DAYS = { usual: 30, max: 365 } as const;

/** They reach past one organisation, so only a super_admin gives, takes or resets them. */
export const PLATFORM_ROLES: readonly Role[] = ['super_admin', 'expert_hitl'];
export const TWO_FACTOR_ROLES: readonly Role[] = [...PLATFORM_ROLES, 'org_admin'];
export const ADMINISTRATOR_ROLES: readonly Role[] = ['super_admin', 'org_admin'];

export function holdsAny(held: readonly Role[], wanted: readonly Role[]): boolean {
  return wanted.some((role) => held.includes(role));
}
