import { useQuery } from '@tanstack/react-query';
import type { StandardSummary } from '../../../contract/compliance/standards.js';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';

/** With the organisation's own. Empty while they load. */
export function useStandards(): StandardSummary[] {
  const url = `/api/standards?language=${useLanguage()}` as const;
  return useQuery({ queryKey: ['standards', url], queryFn: () => api.get(url) }).data ?? [];
}

export function useClausesOf(framework: string | undefined): { id: string; title: string }[] {
  const url = `/api/standards/${framework}?language=${useLanguage()}` as const;
  const { data } = useQuery({
    queryKey: ['standards', url],
    queryFn: () => api.get(url),
    enabled: !!framework,
  });
  return data?.themes.flatMap(({ clauses }) => clauses) ?? [];
}

/** Turns `gdpr:Art. 33` into "GDPR Art. 33". */
export function useClauseLabel(): (key: string) => string {
  const standards = useStandards();
  return (key) => {
    const [framework, ...clause] = key.split(':');
    return [standards.find(({ id }) => id === framework)?.name ?? [], clause.join(':')].flat().join(' ');
  };
}
