import { countWords, endsSentence, withoutMarker } from '../../documents/classify-text.js';
import { chooseColumns } from '../../tables/choose-columns.js';
import { rankOfName } from '../../tables/column-names.js';
import { type Column, findTable, isId, isProse, splitIdFromText, type Table } from '../../tables/find-table.js';
import { columnOf, type Sheet } from '../../tables/sheet.js';
import { hasQuestionMark, readsAsQuestion } from '../read-question.js';

export interface QuestionRows {
  table: Table;
  column?: number;
  mostlyAsks: boolean;
  /** `row` counts from 0. */
  questions: { row: number; id: string; question: string }[];
}

const ASKING_SHARE = 0.3;
/** A column of guidance or of follow-ups asks too, so one further left wins with this share of its questions. */
const NEAR_BEST = 0.6;
const LONGEST_STATEMENT_WORDS = 40;

const share = (cells: readonly string[], holds: (cell: string) => unknown): number =>
  cells.filter(holds).length / (cells.length || 1);
const asks = (text: string): boolean => readsAsQuestion(withoutMarker(text));
const shapeOf = (id: string): string => id.replace(/[\p{L}&]+/gu, 'a').replace(/\p{Nd}+/gu, '0');

function findQuestionColumn(table: Table): Column | undefined {
  const weigh = (cell: string): number => (hasQuestionMark(cell) ? 1 : Number(asks(cell)) / 2);
  const asking = table.columns
    .filter(({ cells }) => share(cells, asks) >= ASKING_SHARE)
    .map((column) => ({ column, weight: [...new Set(column.cells)].reduce((sum, cell) => sum + weigh(cell), 0) }));
  const best = Math.max(0, ...asking.map(({ weight }) => weight));
  const found = asking.find(({ weight }) => weight >= best * NEAR_BEST)?.column;
  const { columns, rivals } = chooseColumns(table);
  const stated = columns.text ?? rivals[0];
  // Requirements may be statements, with "Describe…" in a column of guidance after them.
  const isGuidance =
    found &&
    stated &&
    stated.at < found.at &&
    rankOfName(stated.name, 'text') >= 0 &&
    rankOfName(found.name, 'text') < 0 &&
    share(found.cells, hasQuestionMark) < ASKING_SHARE;
  return isGuidance ? stated : (found ?? stated);
}

/** By its cells, since a section's title may stand where the column's would. Most ids after the question are mappings. */
function findIdColumn(table: Table, question: Column): Column | undefined {
  const before = table.columns.filter(({ at }) => at < question.at);
  const weigh = ({ cells, name }: Column): number =>
    new Set(cells.filter(isId)).size * (share(cells, (cell) => /^\d+$/.test(cell)) === 1 ? 0.8 : 1) +
    Number(rankOfName(name, 'id') === 0) / 2;
  const [best] = before
    .filter(({ cells }) => share(cells, isId) >= 0.5 && cells.length >= question.cells.length / 2)
    .sort((a, b) => weigh(b) - weigh(a));
  const named = before.find(({ name, cells }) => [0, 1].includes(rankOfName(name, 'id')) && cells.length > 0);
  const following = table.columns.find(({ name, cells }) => /^(?:id|#)$/i.test(name) && share(cells, isId) >= 0.5);
  return best ?? named ?? following;
}

/** For "3. Do you…" and "AC-01: Do you…". */
function splitNumber(text: string): [id: string, question: string] | undefined {
  const rest = withoutMarker(text);
  const marker = text.slice(0, text.length - rest.length).replace(/^[^\p{L}\p{Nd}]+|[^\p{L}\p{Nd}]+$/gu, '');
  return rest && rest !== text ? [marker, rest] : splitIdFromText(text);
}

/** `chosen` is the letter of the column, where a person gave it. */
export function findQuestionRows(sheet: Sheet, chosen?: string): QuestionRows {
  const columnIn = (one: Table): Column | undefined =>
    chosen ? one.columns.find(({ at }) => at === columnOf(chosen)) : findQuestionColumn(one);
  let table = findTable(sheet);
  let column = columnIn(table);
  // With no header, the first short question is taken for one.
  if (!column || (asks(column.name) && countWords(column.name) > 2)) {
    table = findTable(sheet, -1);
    column = columnIn(table);
  }
  if (!column) return { table, mostlyAsks: false, questions: [] };

  const { at, name, cells } = column;
  const id = findIdColumn(table, column);
  const hasInnerIds = !id && share(cells.filter(asks), splitNumber) > 0.6;
  const read = sheet.rows.map((row): [string, string] => {
    const text = row[at] ?? '';
    return (hasInnerIds && splitNumber(text)) || [row[id?.at ?? -1] ?? '', text];
  });
  const shapes = new Set(read.slice(table.headerRow + 1).flatMap(([own]) => (isId(own) ? shapeOf(own) : [])));
  const asking = share(cells, asks);
  const isTerse = share(cells, isProse) < 0.5;

  function holdsQuestion([own, text]: [string, string], row: number): boolean {
    if (!text || text === name) return false;
    if (row <= table.headerRow) return row < table.headerRow && isId(own) && shapes.has(shapeOf(own));
    if (readsAsQuestion(text)) return true;
    const [next = ''] = read[row + 1] ?? [];
    const isSection = !endsSentence(text) && next.startsWith(own) && /^\D/.test(next.slice(own.length));
    if (own) return !isSection && (isId(own) || endsSentence(text));
    if (shapes.size > 0) return false;
    // Among questions, a line that is no sentence is a section's title.
    if (asking >= 0.5) return endsSentence(text) && countWords(text) < LONGEST_STATEMENT_WORDS;
    return isTerse || isProse(text);
  }
  const questions = read.flatMap((one, row) =>
    holdsQuestion(one, row) ? { row, id: one[0].replace(/\.$/, '') || String(row + 1), question: one[1] } : [],
  );
  return { table, column: at, mostlyAsks: asking >= ASKING_SHARE, questions };
}
