import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import type { Account } from '../../../contract/accounts/accounts.js';
import { api } from '../../lib/api.js';
import { ME_KEY } from '../../lib/session.js';

/** A list or record that others may have changed, so it is read again whenever a page shows it. */
export function useFresh<Reply>(path: string): UseQueryResult<Reply> {
  return useQuery({ queryKey: ['accounts', path], queryFn: () => api.get<Reply>(path), staleTime: 0 });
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
