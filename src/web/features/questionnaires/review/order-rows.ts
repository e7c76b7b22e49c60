import type { QuestionnaireRow } from '../../../../contract/documents/questionnaires.js';
import { isUnanswered } from '../queries.js';

export const VIEWS = ['open', 'unanswered', 'mine', 'approved', 'all'] as const;
export type RowView = (typeof VIEWS)[number];

/** Rows with a warning come first, and then the rest by certainty. */
function rankOf({ draft, stale }: QuestionnaireRow): number {
  return draft ? draft.certainty - Number(Boolean(draft.caution || stale)) : 2;
}

/** `all` keeps the form's order, and the others put the least certain first. */
export function orderRows(
  rows: readonly QuestionnaireRow[],
  view: RowView,
  search: string,
  userId: string,
): QuestionnaireRow[] {
  const isShown: Record<RowView, (row: QuestionnaireRow) => unknown> = {
    open: ({ draft, approval, stale }) => draft && (!approval || stale),
    unanswered: isUnanswered,
    mine: ({ assignee }) => assignee?.id === userId,
    approved: ({ approval }) => approval,
    all: () => true,
  };
  const words = search.trim().toLowerCase();
  const shown = rows.filter((row) => isShown[view](row) && `${row.id} ${row.question}`.toLowerCase().includes(words));
  return view === 'all' ? shown : shown.sort((a, b) => rankOf(a) - rankOf(b));
}
