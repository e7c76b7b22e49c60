import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { api } from '../../../lib/api.js';
import type { FromForm } from '../../../lib/api-types.js';
import { keepStorageFor } from '../../../lib/personal-storage.js';
import { checkSession } from '../../../lib/session.js';
import { destinationOf } from './send-on.js';

export const SIGN_UP = '/api/auth/signup';

/** A link that lost its token is refused like any other bad one. */
export const linkToken = (): string => new URLSearchParams(location.search).get('token') || 'missing';

export function useLeaveFor(): (href: string) => Promise<void> {
  const client = useQueryClient();
  const navigate = useNavigate();
  return async (href) => {
    // The link is spent, so if the change of person reloads the page, it must not be this one.
    await checkSession(href);
    void client.resetQueries();
    await navigate({ href, replace: true });
  };
}

/** Sends a form that ends in a session, and goes where that person belongs. */
export function useEnter(
  path: typeof SIGN_UP | '/api/auth/join' | '/api/auth/setup',
): (values: FromForm & Record<string, unknown>) => Promise<void> {
  const leaveFor = useLeaveFor();
  return async (values) => {
    const { user } = await api.post(path, { ...values, token: linkToken() });
    if (path === SIGN_UP) keepStorageFor(user.id);
    await leaveFor(destinationOf(user));
  };
}
