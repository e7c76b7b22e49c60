import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Questionnaire, QuestionnaireRow } from '../../../contract/documents/questionnaires.js';
import { api } from '../../lib/api.js';
import { queryClient } from '../../lib/query-client.js';

export const POLL_MS = 2000;

export const pathOf = (id: string) => `/api/questionnaires/${id}` as const;
export const refresh = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ['questionnaires'] });

export function useQuestionnaire(id: string): UseQueryResult<Questionnaire> {
  return useQuery({
    queryKey: ['questionnaires', id],
    queryFn: () => api.get(pathOf(id)),
    refetchInterval: ({ state }) => (state.data?.status === 'answering' ? POLL_MS : false),
  });
}

export function showRow(id: string, row: QuestionnaireRow): void {
  queryClient.setQueryData<Questionnaire>(
    ['questionnaires', id],
    (form) => form && { ...form, rows: form.rows.map((other) => (other.key === row.key ? row : other)) },
  );
}

/** Resolves with the number that were approved. */
export async function approve(id: string, rows: readonly QuestionnaireRow[]): Promise<number> {
  const seen = rows.map(({ key, revision }) => ({ key, revision }));
  return (await api.post(`${pathOf(id)}/approve`, { rows: seen }).finally(refresh)).count;
}

export const canApprove = ({ draft, value, approval, stale }: QuestionnaireRow): boolean =>
  (!approval || Boolean(stale)) && Boolean(value || draft?.text);
export const isUnanswered = ({ draft, value }: QuestionnaireRow): boolean =>
  draft?.answer === 'unstated' && !value && !draft.text;
