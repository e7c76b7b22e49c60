import type { FormRow, RowDraft } from '../../contract/documents/questionnaires.js';
import type { Language } from '../../contract/languages.js';
import { translator } from '../text/translator.js';
import { meaningOf, optionFor } from './answer-words.js';

export interface CellValue {
  sheet: string;
  cell: string;
  text: string;
}

const MARK = 'X';

/** What goes in the answer's cell as a yes or a no, if anything. */
export function answerValue(row: FormRow, draft: RowDraft, language: Language): string | undefined {
  if (row.options) return optionFor(row, draft);
  if (draft.option && meaningOf(draft.option) === 'not_applicable') return draft.option;
  return draft.isOpen || draft.answer === 'unstated'
    ? undefined
    : translator(language, 'questionnaire')(`answers.${draft.answer}`);
}

/** The cells that one answered row changes. `extras` are the quotes and comments that the person chose to send. */
export function cellValues(
  row: FormRow,
  draft: RowDraft,
  language: Language,
  extras: readonly string[] = [],
): CellValue[] {
  if (row.existing) return [];
  const t = translator(language, 'questionnaire');
  const value = answerValue(row, draft, language);
  const isUnlisted = row.options && !value && !draft.isOpen && draft.answer !== 'unstated';
  const words = [[isUnlisted && `${t(`answers.${draft.answer}`)}.`, draft.text].filter(Boolean).join(' '), ...extras]
    .filter(Boolean)
    .join('\n');
  const markCell = row.markCells?.[row.options?.indexOf(value ?? '') ?? -1];
  const cells: [cell: string | undefined, text: string | undefined][] = [];
  if (row.options) cells.push([markCell ?? row.cell, markCell ? MARK : value], [row.textCell, words]);
  else if (row.textCell && !draft.isOpen) cells.push([row.cell, value], [row.textCell, words]);
  else cells.push([row.cell, value && words ? `${value}. ${words}` : (value ?? words)]);
  return cells.flatMap(([cell, text]) => (cell && text ? { sheet: row.sheet, cell, text } : []));
}

export function citeQuotes({ quotes }: RowDraft, language: Language): string[] {
  const report = translator(language, 'report');
  return quotes.map(
    ({ file, page, heading, text }) =>
      `${[file, page ? report('page', { page }) : heading].filter(Boolean).join(', ')}: “${text}”`,
  );
}
