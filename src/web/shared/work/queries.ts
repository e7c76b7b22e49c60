import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Tasks } from '../../../contract/work/tasks.js';
import { api, isChangedMeanwhile } from '../../lib/api.js';
import type { PathFor, ReplyAt } from '../../lib/api-types.js';
import { useLanguage } from '../../lib/i18n.js';
import { queryClient } from '../../lib/query-client.js';

export const ROOT = 'work';
const BUSY_POLL_MS = 1500;
/** Colleagues work on the same library. */
export const IDLE_POLL_MS = 30_000;

const routeOf = (path: unknown): unknown => String(path).split('?')[0];

export function usePolled<Path extends PathFor<'GET'>>(
  path: Path,
  isBusy?: (reply: ReplyAt<'GET', Path>) => boolean,
): UseQueryResult<ReplyAt<'GET', Path>> {
  return useQuery<ReplyAt<'GET', Path>>({
    queryKey: [ROOT, path, useLanguage()],
    queryFn: () => api.get(path),
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => (state.data && !state.error && isBusy?.(state.data) ? BUSY_POLL_MS : IDLE_POLL_MS),
    // A change of language or of a filter keeps the page, and what is typed in it.
    placeholderData: (previous, query) =>
      (routeOf(query?.queryKey[1]) === routeOf(path) ? previous : undefined) as undefined,
  });
}

export function useTasks(): UseQueryResult<Tasks> {
  return usePolled('/api/tasks');
}

/** Documents, assessments, registers and tasks show parts of each other, so any change reads again what is on the page. */
export async function refresh(): Promise<undefined> {
  await queryClient.invalidateQueries({ queryKey: [ROOT] });
}

/** For a `catch`: a refusal because of a colleague's change also brings that change onto the page. */
export async function showTheirs(error: unknown): Promise<never> {
  if (isChangedMeanwhile(error)) await refresh();
  throw error;
}
