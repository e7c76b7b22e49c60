import type { Span } from '../../text/span.js';
import { countWords, readsAsTitle } from '../classify-text.js';
import { splitSentences } from './split-sentences.js';

const LONGEST_COLUMN_TITLE = 6;
/** With its titles. The judge would not reach the last cells of a longer row, which often hold its status. */
const LONGEST_ROW = 420;
const SHORT_CELL = 60;

/** Empty cells keep their place, since an X means nothing without its column. */
export function cellsOf(row: string): string[] {
  const inner = /^\|.*\|$/s.test(row) ? row.slice(1, -1) : row;
  return inner.split(inner.includes('|') ? '|' : '\t').map((cell) => cell.replace(/^[\s*_]+|[\s*_]+$/g, ''));
}

/** The cells of a table's first row, if they are titles: short, no statement or number, and not repeated below. */
export function readColumnTitles(row: string, rowsBelow: readonly string[]): string[] | undefined {
  const cells = cellsOf(row);
  const below = rowsBelow.map(cellsOf).filter((other) => other.join() !== cells.join());
  const isTitle = (cell: string, at: number): boolean =>
    countWords(cell) <= LONGEST_COLUMN_TITLE &&
    !/^\d/.test(cell) &&
    (cell.length <= 4 || readsAsTitle(cell, true)) &&
    !(cell && below.some((other) => other[at] === cell));
  return cells.filter(Boolean).length >= 2 && cells.every(isTitle) ? cells : undefined;
}

/** Each cell after its column's title. A row of tabs loses its last empty cells with the end of its line. */
export function titledCells(row: string, columns: readonly string[] = []): string[] {
  const cells = cellsOf(row);
  const isAligned = cells.length === columns.length || (!row.includes('|') && cells.length < columns.length);
  const hasTick = cells.some((cell) => /^[☑☒✓✔]$/.test(cell));
  return cells.map((cell, at) => {
    if (!cell || (hasTick && cell === '☐')) return '';
    return columns[at] && isAligned ? `${columns[at]}: ${cell}` : cell;
  });
}

/** A row is one passage. In a long one, each sentence of a long cell is a passage, led by the row's short cells. */
export function splitRow(
  text: string,
  row: Span,
  columns?: string[],
): (Span & { columns?: string[]; lead?: string })[] {
  const line = text.slice(row.start, row.end);
  const [cells, titled] = [cellsOf(line), titledCells(line, columns)];
  const isShort = (cell = ''): boolean => cell.length <= SHORT_CELL;
  if (titled.filter(Boolean).join(' | ').length <= LONGEST_ROW || cells.every(isShort)) return [{ ...row, columns }];

  const lead = titled.filter((cell, at) => cell && isShort(cells[at])).join(' | ');
  let end = row.start;
  return cells.flatMap((cell, at) => {
    const start = text.indexOf(cell, end);
    end = start + cell.length;
    if (isShort(cell)) return [];
    const title = titled[at] === cell ? '' : `${columns?.[at]}:`;
    const context = [lead, title].filter(Boolean).join(' | ') || undefined;
    return splitSentences(text, { start, end }).map((sentence) => ({ ...sentence, lead: context }));
  });
}
