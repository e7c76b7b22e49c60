import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { StandardDetail, StandardSummary } from '../../../contract/compliance/standards.js';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';

export const USUAL_STANDARD = 'iso-27001';

function useRead<Reply>(path: string): UseQueryResult<Reply> {
  const url = `${path}?language=${useLanguage()}`;
  return useQuery({ queryKey: ['registers', url], queryFn: () => api.get<Reply>(url), staleTime: 60_000 });
}

export const useStandards = (): UseQueryResult<StandardSummary[]> => useRead('/api/standards');
export const useStandard = (id: string): UseQueryResult<StandardDetail> =>
  useRead(`/api/standards/${encodeURIComponent(id)}`);
