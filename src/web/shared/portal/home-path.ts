import type { User } from '../../../contract/accounts/me.js';
import { defaultPathOf } from './menu.js';

/** Where signing in leads. */
export function homePathOf({ roles: [highest], twoFactorRequired }: User): string {
  if (twoFactorRequired) return '/two-factor';
  return highest ? defaultPathOf(highest) : '/';
}
