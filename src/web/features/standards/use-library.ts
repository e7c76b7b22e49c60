import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';

/** Reads a part of `/api/standards` in the interface language. */
export function useLibrary<Reply>(path: string, parameters: Record<string, string> = {}): UseQueryResult<Reply> {
  const url = `/api/standards${path}?${new URLSearchParams({ ...parameters, language: useLanguage() })}`;
  return useQuery({ queryKey: ['standards', url], queryFn: () => api.get<Reply>(url) });
}
