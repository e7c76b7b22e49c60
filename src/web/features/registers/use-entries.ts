import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { RegisterName } from '../../../contract/registers/declaration.js';
import type { PageQuery } from '../../../contract/registers/input.js';
import type { EntryPage } from '../../../contract/registers/replies.js';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';
import { IDLE_POLL_MS, ROOT } from '../../shared/work/queries.js';

function viewParameters({ search = '', sort = 'newest', filter = [], offset = 0 }: Partial<PageQuery>): string {
  const filters = [filter].flat().map((tag) => ['filter', tag]);
  return String(new URLSearchParams([...Object.entries({ search, sort, offset: String(offset) }), ...filters]));
}

/** A search may be a person's name, so it is posted and stays out of addresses. */
export function useEntries(name: RegisterName, view: Partial<PageQuery>): UseQueryResult<EntryPage> {
  const url = `/api/registers/${name}` as const;
  return useQuery<EntryPage>({
    queryKey: [ROOT, url, view, useLanguage()],
    queryFn: () => (view.search ? api.post(`${url}/search`, view) : api.get(`${url}?${viewParameters(view)}`)),
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: IDLE_POLL_MS,
    placeholderData: (previous, query) => (query?.queryKey[1] === url ? previous : undefined),
  });
}
