import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Assessment, Assessments } from '../../../contract/assessments.js';
import type { Library, LibraryDocument, Version } from '../../../contract/library.js';
import type { Tasks } from '../../../contract/tasks.js';
import { api, isChangedMeanwhile } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';
import { queryClient } from '../../lib/query-client.js';

const ROOT = 'assessments';
const LIBRARY_URL = '/api/library/documents';
const BUSY_POLL_MS = 1500;
/** Colleagues work on the same library. */
const IDLE_POLL_MS = 30_000;

function usePolled<Reply>(path: string, isBusy?: (reply: Reply) => boolean): UseQueryResult<Reply> {
  return useQuery<Reply>({
    queryKey: [ROOT, path, useLanguage()],
    queryFn: () => api.get<Reply>(path),
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => (state.data && !state.error && isBusy?.(state.data) ? BUSY_POLL_MS : IDLE_POLL_MS),
    // A change of language keeps the page, and what is typed in it.
    placeholderData: (previous, query) => (query?.queryKey[1] === path ? previous : undefined) as undefined,
  });
}

export const assessmentUrl = (id: string): string => `/api/assessments/${encodeURIComponent(id)}`;
export const isProcessing = ({ status }: Version): boolean => status !== 'ready' && status !== 'failed';

export function useLibrary(): UseQueryResult<Library> {
  return usePolled<Library>(LIBRARY_URL, ({ documents }) =>
    documents.some(({ versions }) => versions.some(isProcessing)),
  );
}

export function useAssessments(): UseQueryResult<Assessments> {
  return usePolled<Assessments>('/api/assessments', ({ assessments }) => assessments.some(({ running }) => running));
}

export function useAssessment(id: string): UseQueryResult<Assessment> {
  return usePolled<Assessment>(assessmentUrl(id), ({ running }) => running);
}

export function useTasks(): UseQueryResult<Tasks> {
  return usePolled('/api/tasks');
}

/** Documents, assessments and tasks show parts of each other, so any change reads again what is on the page. */
export async function refresh(): Promise<undefined> {
  await queryClient.invalidateQueries({ queryKey: [ROOT] });
}

/** For a `catch`: a refusal because of a colleague's change also brings that change onto the page. */
export async function showTheirs(error: unknown): Promise<never> {
  if (isChangedMeanwhile(error)) await refresh();
  throw error;
}

/** Shows the reply to a change. A poll that began before the change must not overwrite it. */
export async function showAssessment(assessment: Assessment): Promise<undefined> {
  const queryKey = [ROOT, assessmentUrl(assessment.id), document.documentElement.lang];
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, assessment);
}

/** Puts the reply to an upload into the loaded library, ahead of the next poll. */
export async function showDocument(shown: LibraryDocument): Promise<void> {
  const queryKey = [ROOT, LIBRARY_URL];
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueriesData<Library>({ queryKey }, (library) => {
    if (!library) return library;
    const others = library.documents.filter(({ id }) => id !== shown.id);
    return { ...library, documents: [...others, shown].sort((a, b) => a.name.localeCompare(b.name)) };
  });
}
