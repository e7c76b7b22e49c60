import { useQuery } from '@tanstack/react-query';
import type { Status } from '../../contract/status.js';
import { api } from '../lib/api.js';
import { queryClient } from '../lib/query-client.js';

const POLL_MS = 2000;

/** For a page that has learnt that the models are no longer ready. */
export function recheckStatus(): void {
  void queryClient.invalidateQueries({ queryKey: ['status'] }, { cancelRefetch: false });
}

/** The server's name, standards and model state; asked again until the models are ready. */
export function useStatus(): Status | undefined {
  return useQuery({
    queryKey: ['status'],
    queryFn: () => api.get('/api/status'),
    refetchInterval: ({ state }) => (state.data?.models.status === 'ready' ? false : POLL_MS),
  }).data;
}
