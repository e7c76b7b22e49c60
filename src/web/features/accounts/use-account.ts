import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import type { Account } from '../../../contract/accounts/accounts.js';
import { api } from '../../lib/api.js';
import type { PathFor, ReplyAt } from '../../lib/api-types.js';
import { ME_KEY } from '../../lib/session.js';

/** A list or record that others may have changed, so it is read again whenever a page shows it. */
export function useFresh<Path extends PathFor<'GET'>>(path: Path): UseQueryResult<ReplyAt<'GET', Path>> {
  return useQuery({ queryKey: ['accounts', path], queryFn: () => api.get(path), staleTime: 0 });
}

export function useAccount(): UseQueryResult<Account> {
  return useFresh('/api/auth/account');
}

/** Reads the user and everything from `useFresh` again. */
export function useRefresh(): () => Promise<undefined> {
  const client = useQueryClient();
  return async () => {
    await Promise.all([['accounts'], ME_KEY].map((queryKey) => client.invalidateQueries({ queryKey })));
  };
}
