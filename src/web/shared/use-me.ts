import { type QueryClient, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Me } from '../../contract/accounts/me.js';
import { api, FailedCallError } from '../lib/api.js';
import { checkSession, ME_KEY } from '../lib/session.js';

/** Who is signed in; `null` for a visitor. */
export function useMe(): UseQueryResult<Me | null> {
  return useQuery({
    queryKey: ME_KEY,
    queryFn: () =>
      api.get('/api/auth/me').catch((error: unknown) => {
        if (error instanceof FailedCallError && error.status === 401) return null;
        throw error;
      }),
  });
}

/** After signing in or out, nothing that was loaded for the last person may stay on the page. */
export async function forgetLoadedData(client: QueryClient): Promise<void> {
  await checkSession();
  await client.resetQueries();
}
