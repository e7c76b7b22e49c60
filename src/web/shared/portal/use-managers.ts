import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ManagerSummary } from '../../../contract/oversight/dashboard.js';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';

export function useManagers(): UseQueryResult<ManagerSummary[]> {
  const language = useLanguage();
  return useQuery({
    queryKey: ['enterprise', 'managers', language],
    queryFn: async () => (await api.get(`/api/enterprise/managers?language=${language}`)).managers,
    staleTime: 0,
  });
}
