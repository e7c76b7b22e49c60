import type { UseQueryResult } from '@tanstack/react-query';
import type { Assessment, Assessments } from '../../../contract/compliance/assessments.js';
import type { Library, LibraryDocument, Version } from '../../../contract/documents/library.js';
import { queryClient } from '../../lib/query-client.js';
import { ROOT, usePolled } from '../../shared/work/queries.js';

const LIBRARY_URL = '/api/library/documents';

export const assessmentUrl = (id: string) => `/api/assessments/${encodeURIComponent(id)}` as const;
export const isProcessing = ({ status }: Version): boolean => status !== 'ready' && status !== 'failed';

export function useLibrary(): UseQueryResult<Library> {
  return usePolled(LIBRARY_URL, ({ documents }) => documents.some(({ versions }) => versions.some(isProcessing)));
}

export function useAssessments(): UseQueryResult<Assessments> {
  return usePolled('/api/assessments', ({ assessments }) => assessments.some(({ running }) => running));
}

export function useAssessment(id: string): UseQueryResult<Assessment> {
  return usePolled(assessmentUrl(id), ({ running }) => running);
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
