import type { FormRow, FormSheet, SheetChoice } from '../../../contract/documents/questionnaires.js';
import { NO_COLUMN } from '../../../contract/documents/tables.js';
import { columnOf, letterOf, listsDown, type Sheet } from '../../tables/sheet.js';
import { foldText } from '../../text/fold-text.js';
import { findAnswerColumns, withFormHeader } from './find-answer-columns.js';
import { findQuestionRows } from './find-question-rows.js';

export interface FoundSheet {
  layout: Omit<FormSheet, 'included'>;
  rows: FormRow[];
  isHidden: boolean;
  mostlyAsks: boolean;
  /** Of where the answers go. */
  isSure: boolean;
}

const SAMPLE_CHARACTERS = 80;
const MOST_COLUMNS = 60;
const PROMPT =
  '(?:please |bitte |veuillez )?(?:select|choose|enter|insert|type|click|auswahlen|wahlen|eingeben|seleccion(?:e|ar)|elija|selectionne[rz]|choisi(?:r|ssez)|selecion(?:e|ar)|escolha|请选择|请填写|اختر)';
/** What a form puts in a cell that is still to be filled. "(see the annex)" and "Select staff only" are answers. */
const PLACEHOLDER = new RegExp(
  `^(?:[-–_.☐□\\s]*|[-–\\s]*${PROMPT}(?: (?:one|an? \\w+|from .{1,20}|.{0,30}here.{0,20}))?[-–.\\s]*|[[<(](?:${PROMPT}|your |answer|response|yes ?/).*[\\]>)]|(?:[☐□] ?[^☐□☒☑]{1,20})+)$`,
  'u',
);
const UNTICKED = /^(?:false|0)$/i;

const isPlaceholder = (text: string): boolean => PLACEHOLDER.test(foldText(text));

/** The questions of one sheet and their answer cells, as found or as a person chose. */
export function findQuestions(sheet: Sheet, choice: Partial<SheetChoice> = {}): FoundSheet {
  const { table: plain, column: question, questions, mostlyAsks } = findQuestionRows(sheet, choice.question);
  const asked = questions.map(({ row }) => row);
  const table = question === undefined ? plain : withFormHeader(plain, question, asked);
  const found = question === undefined ? {} : findAnswerColumns(table, question, asked);
  const pick = (chosen: string | undefined, usual?: number): number | undefined =>
    chosen ? (chosen === NO_COLUMN ? undefined : columnOf(chosen)) : usual;
  const [answer, text] = [pick(choice.answer, found.answer), pick(choice.text, found.text)];
  const marks = answer === found.answer ? found.marks : undefined;
  const lists = listsDown(sheet, answer ?? -1);

  const rows = questions.flatMap(({ row, ...own }): FormRow | [] => {
    if (answer === undefined || answer === question) return [];
    const address = (column: number): string => letterOf(column) + (row + 1);
    const isLocked = (column: number): boolean =>
      Boolean(sheet.formulas?.has(address(column)) || sheet.covered?.has(address(column)));
    if (isLocked(answer)) return [];
    function filled(column: number): string {
      const cell = sheet.rows[row]?.[column] ?? '';
      return isPlaceholder(cell) ? '' : cell;
    }
    // An open question may have the columns for marks merged into one, for words.
    const ownMarks = marks?.some(({ at }) => isLocked(at)) ? undefined : marks;
    const isMarked = ({ at }: { at: number }): boolean => filled(at) !== '' && !UNTICKED.test(filled(at));
    const value = ownMarks ? (ownMarks.find(isMarked)?.name ?? '') : filled(answer);
    const hasText = text !== undefined && text !== answer && text !== question && !isLocked(text);
    const words = hasText ? filled(text) : '';
    return {
      ...own,
      sheet: sheet.name,
      cell: address(answer),
      // Words that are there already stay, even where the answer is still open.
      textCell: hasText && !words ? address(text) : undefined,
      options: ownMarks?.map(({ name }) => name) ?? lists[row]?.filter((option) => !isPlaceholder(option)),
      markCells: ownMarks?.map(({ at }) => address(at)),
      existing: value ? { value, text: words } : undefined,
    };
  });

  const width = Math.max(...table.columns.map(({ at }) => at + 2), (answer ?? 0) + 1);
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, at) => {
    const column = table.columns.find((each) => each.at === at);
    return { letter: letterOf(at), name: (column?.name || column?.cells[0] || '').slice(0, SAMPLE_CHARACTERS) };
  });
  const letter = (column?: number): string => (column === undefined ? NO_COLUMN : letterOf(column));
  const layout = {
    name: sheet.name,
    question: letter(question),
    answer: letter(answer),
    text: letter(text),
    columns,
    rowCount: rows.length,
  };
  return { layout, rows, isHidden: sheet.isHidden, mostlyAsks, isSure: Boolean(found.isSure || choice.answer) };
}
