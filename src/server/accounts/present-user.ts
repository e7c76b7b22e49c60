import { ABILITIES } from '../../contract/accounts/abilities.js';
import { holdsAny, TWO_FACTOR_ROLES } from '../../contract/accounts/account-rules.js';
import type { User } from '../../contract/accounts/me.js';
import { canAttempt } from '../platform/access/can.js';
import type { Store } from '../platform/store.js';
import { type AccountRecord, askerOf } from './find-account.js';

function mustHaveTwoFactor({ settings }: Store, { roles }: AccountRecord): boolean {
  return !settings.DEMO && holdsAny(roles, TWO_FACTOR_ROLES);
}

function areaOf({ roles }: AccountRecord): User['role'] {
  if (roles.includes('super_admin')) return 'admin';
  return roles.includes('expert_hitl') ? 'expert' : 'user';
}

export function presentUser(store: Store, account: AccountRecord, awaitsCode = false): User {
  const { id, email, name, roles, organizationId, organizationName, plan, twoFactorEnabled } = account;
  const twoFactorRequired = twoFactorEnabled ? awaitsCode : mustHaveTwoFactor(store, account);
  const twoFactorMandatory = holdsAny(roles, TWO_FACTOR_ROLES);
  const abilities = ABILITIES.filter((action) => canAttempt(askerOf(account), action));
  const role = areaOf(account);
  const access = { twoFactorEnabled, twoFactorRequired, accessEndsAt: account.expiresAt?.toISOString() };
  return {
    id,
    email,
    name,
    role,
    roles,
    abilities,
    twoFactorMandatory,
    organizationId,
    organizationName,
    plan,
    ...access,
  };
}
