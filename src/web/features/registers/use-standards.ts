import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { StandardDetail, StandardSummary } from '../../../contract/compliance/standards.js';
import { api } from '../../lib/api.js';
import type { PathFor, ReplyAt } from '../../lib/api-types.js';
import { useLanguage } from '../../lib/i18n.js';

export const USUAL_STANDARD = 'iso-27001';

function useRead<Path extends PathFor<'GET'>>(path: Path): UseQueryResult<ReplyAt<'GET', Path>> {
  const language = useLanguage();
  return useQuery({
    queryKey: ['registers', path, language],
    queryFn: () => api.get(path, { language }),
    staleTime: 60_000,
  });
}

export const useStandards = (): UseQueryResult<StandardSummary[]> => useRead('/api/standards');
export const useStandard = (id: string): UseQueryResult<StandardDetail> =>
  useRead(`/api/standards/${encodeURIComponent(id)}`);
