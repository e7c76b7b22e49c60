import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import type { User } from '../../../../contract/accounts/me.js';
import { returnPath } from '../../../lib/return-path.js';
import { homePathOf } from '../../../shared/portal/home-path.js';

/** The link that they had opened, by way of the second factor if that is still wanted; else their home page. */
export function destinationOf(user: User): string {
  const next = returnPath();
  if (!next) return homePathOf(user);
  return user.twoFactorRequired ? `/two-factor?${new URLSearchParams({ next })}` : next;
}

export function SendOn({ user }: { user: User }): ReactNode {
  const navigate = useNavigate();
  const [href] = useState(() => destinationOf(user));
  useEffect(() => void navigate({ href, replace: true }), [navigate, href]);
  return null;
}
