import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { SignInOptions } from '../../contract/accounts/accounts.js';
import { api } from '../lib/api.js';

export function useSignInOptions(): UseQueryResult<SignInOptions> {
  return useQuery({ queryKey: ['sign-in-options'], queryFn: () => api.get('/api/auth/options') });
}
