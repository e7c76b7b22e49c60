import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { System } from '../../../contract/system.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { queryClient } from '../../lib/query-client.js';
import { toast } from '../../lib/toast.js';

const KEY = ['system'];
const POLL_MS = 15_000;

export function useSystem(): UseQueryResult<System> {
  return useQuery({
    queryKey: KEY,
    queryFn: () => api.get('/api/system'),
    refetchInterval: POLL_MS,
    staleTime: 0,
  });
}

/** Each change replies with the whole state, which replaces what is shown. */
export function useSystemChange<Body = void>(
  send: (body: Body) => Promise<System>,
  done: string,
): UseMutationResult<System, Error, Body> {
  const { t } = useTranslation('admin');
  return useMutation({
    mutationFn: send,
    onSuccess(system) {
      queryClient.setQueryData(KEY, system);
      toast({ tone: 'success', title: done });
    },
    onError: (error) => toast({ tone: 'danger', title: t('system.failed'), description: describeError(error) }),
  });
}
