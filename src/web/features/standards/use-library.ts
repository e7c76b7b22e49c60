import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '../../lib/api.js';
import type { PathFor, ReplyAt } from '../../lib/api-types.js';
import { useLanguage } from '../../lib/i18n.js';

/** Reads a part of `/api/standards` in the interface language. */
export function useLibrary<Path extends PathFor<'GET'>>(
  path: Path,
  parameters: Record<string, string> = {},
): UseQueryResult<ReplyAt<'GET', Path>> {
  const query = { ...parameters, language: useLanguage() };
  return useQuery({ queryKey: ['standards', path, query], queryFn: () => api.get(path, query) });
}
