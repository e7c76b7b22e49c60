import { countWords, endsSentence } from '../documents/classify-text.js';
import { type ColumnRole, isBeside, rankOfName } from './column-names.js';
import { type Column, isId, isProse, splitIdFromText, type Table } from './find-table.js';

/** The id and the text may be one column, whose cells start with their id. */
export type Columns = Partial<Record<ColumnRole, Column>>;

export interface Guess {
  columns: Columns;
  /** Columns that could as well hold the text, so that a person must choose. */
  rivals: Column[];
}

/** What a name of each rank adds to a column's score, of which its cells give up to about 3. */
const NAME_SCORES = [0.7, 0.5, 0.3];
const TOO_CLOSE = 0.25;
const FULL_SENTENCE_WORDS = 12;

const share = ({ cells }: Column, holds: (cell: string) => unknown): number =>
  cells.filter(holds).length / (cells.length || 1);
const distinct = (cells: readonly string[]): number => new Set(cells).size;
const nameScore = ({ name }: Column, role: ColumnRole): number => NAME_SCORES[rankOfName(name, role)] ?? 0;
const meanWords = ({ cells }: Column): number =>
  cells.reduce((sum, cell) => sum + countWords(cell), 0) / (cells.length || 1);
const innerIds = ({ cells }: Column): string[] => cells.flatMap((cell) => splitIdFromText(cell)?.[0] ?? []);

export const isCounter = ({ cells }: Column): boolean => cells.every((cell) => /^\d+$/.test(cell));

function ranked(columns: readonly Column[], score: (column: Column) => number): { column: Column; score: number }[] {
  return columns
    .map((column) => ({ column, score: score(column) }))
    .filter((one) => one.score > 0)
    .sort((a, b) => b.score - a.score || a.column.at - b.column.at);
}

/** Of a chapter's id and a requirement's, the second tells more rows apart. */
function scoreId(column: Column, rows: number): number {
  const named = nameScore(column, 'id');
  const isShort = named > 0 && share(column, (cell) => !isProse(cell) && countWords(cell) <= 3) > 0.6;
  if (share(column, isId) >= 0.5 || isShort) {
    const ids = isShort && share(column, isId) < 0.5 ? column.cells : column.cells.filter(isId);
    return (2 * distinct(ids)) / rows + named - (isCounter(column) ? 0.45 : 0) + 0.46;
  }
  return share(column, splitIdFromText) > 0.6 ? (2 * distinct(innerIds(column))) / rows : 0;
}

function scoreText(column: Column, rows: number): number {
  const isNamedOtherwise =
    nameScore(column, 'title') > 0 || rankOfName(column.name, 'group') === 0 || rankOfName(column.name, 'id') === 0;
  const named = isNamedOtherwise ? -1 : nameScore(column, 'text');
  if (share(column, isId) > 0.5 || (share(column, isProse) < 0.5 && named < 0.5)) return 0;
  const length = Math.min(meanWords(column) / FULL_SENTENCE_WORDS, 1);
  return (2 * distinct(column.cells)) / rows + 0.7 * length + 0.3 * share(column, endsSentence) + named;
}

function scoreTitle(column: Column, rows: number, beside: readonly number[]): number {
  if (nameScore(column, 'group') > 0 || share(column, isId) > 0.5 || meanWords(column) > 20) return 0;
  const variety = distinct(column.cells) / rows;
  const named = Math.max(nameScore(column, 'title'), nameScore(column, 'text') / 2);
  const isNear = beside.some((at) => Math.abs(at - column.at) === 1);
  const looksLike =
    isNear && variety > 0.7 && share(column, endsSentence) < 0.5 && share(column, (cell) => cell.length > 3) > 0.5;
  return (nameScore(column, 'title') > 0 || looksLike) && column.cells.length > 0 ? variety + named : 0;
}

/** Finds the columns that `given` leaves open; `null` there means none. */
export function chooseColumns(table: Table, given: Partial<Record<ColumnRole, Column | null>> = {}): Guess {
  const rows = Math.max(1, ...table.columns.map(({ cells }) => cells.length));
  const taken = new Set<Column | null | undefined>(Object.values(given));
  const free = (): Column[] => table.columns.filter((column) => !taken.has(column) && !isBeside(column.name));
  function take(role: ColumnRole, score: (column: Column) => number): Column | undefined {
    const column = given[role] === undefined ? ranked(free(), score)[0]?.column : (given[role] ?? undefined);
    taken.add(column);
    return column;
  }

  const plainId = take('id', (column) => scoreId(column, rows));
  const holdsIds = (column?: Column | null): boolean =>
    Boolean(column && share(column, splitIdFromText) > 0.6 && share(column, isId) < 0.5);
  const id = plainId ?? (holdsIds(given.text) ? (given.text as Column) : undefined);
  const texts = ranked(free(), (column) => scoreText(column, rows));
  const isIdInText =
    holdsIds(id) && given.text === undefined && (share(id as Column, isProse) > 0.6 || texts.length === 0);
  const text = isIdInText ? id : take('text', (column) => scoreText(column, rows));
  const title = take('title', (column) => scoreTitle(column, rows, [id?.at ?? -9, text?.at ?? -9]));
  const group = take('group', (column) =>
    share(column, isId) > 0.5 || column.cells.length === 0 ? 0 : nameScore(column, 'group'),
  );

  const isOpen = given.text === undefined && !isIdInText;
  const close = texts.filter(
    ({ column, score }) =>
      (texts[0]?.score ?? 0) - score < TOO_CLOSE &&
      text &&
      rankOfName(column.name, 'text') === rankOfName(text.name, 'text'),
  );
  // With titles alone, a column of sentences that we passed over may be the text after all.
  const passedOver = text ? [] : table.columns.filter((column) => !taken.has(column) && share(column, isProse) > 0.5);
  const rivals = close.length > 1 ? close.map(({ column }) => column) : passedOver;
  const isUnclear = isOpen && rivals.length > 0;
  return { columns: { id, text: isUnclear ? undefined : text, title, group }, rivals: isUnclear ? rivals : [] };
}
