import { countWords } from '../classify-text.js';

const LONGEST_COLUMN_TITLE = 6;

/** Empty cells keep their place, since an X means nothing without its column. */
export function cellsOf(row: string): string[] {
  const inner = /^\|.*\|$/s.test(row) ? row.slice(1, -1) : row;
  return inner.split(inner.includes('|') ? '|' : '\t').map((cell) => cell.replace(/^[\s*_]+|[\s*_]+$/g, ''));
}

/** The cells of a table's first row, if they are titles: short, and none of them a number or a date. */
export function readColumnTitles(row: string): string[] | undefined {
  const cells = cellsOf(row);
  const isTitle = (cell: string): boolean => countWords(cell) <= LONGEST_COLUMN_TITLE && !/^\d/.test(cell);
  return cells.length >= 2 && cells.every(isTitle) ? cells : undefined;
}
