import { DocumentError } from '../documents/document-error.js';
import { MAX_CELLS, MAX_ROWS } from '../documents/reading-limits.js';

/** A worksheet or a CSV file, with each cell as it is shown. */
export interface Sheet {
  /** Empty for a CSV file. */
  name: string;
  isHidden: boolean;
  rows: string[][];
  /** Ranges of one column, whose top cell holds the value. Counted from 0. */
  mergedDown: { column: number; top: number; bottom: number }[];
  /** The addresses of cells that hold a formula. */
  formulas?: Set<string>;
  /** The addresses of cells that a merged cell covers. */
  covered?: Set<string>;
  /** Its dropdowns. */
  lists?: { ranges: CellRange[]; values: string[] }[];
}

/** Counted from 0, with both ends inside. */
export interface CellRange {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** The dropdown of each row in one column. A form may have a rule for every row, so they are gone through once. */
export function listsDown({ lists = [], rows }: Sheet, column: number): (string[] | undefined)[] {
  const found = new Array<string[] | undefined>(rows.length);
  for (const { ranges, values } of lists.toReversed())
    for (const { top, left, bottom, right } of ranges)
      if (column >= left && column <= right) found.fill(values, top, bottom + 1);
  return found;
}

export function placeOfCell(address: string): { row: number; column: number } {
  const [, letters = 'A', digits = '1'] = /^([A-Z]{1,7})(\d{1,10})$/i.exec(address) ?? [];
  return { row: Number(digits) - 1, column: columnOf(letters) };
}

export function checkGrid(rows: number, cells: number): void {
  if (cells > MAX_CELLS) throw new DocumentError('tooManyCells', { limit: MAX_CELLS });
  if (rows > MAX_ROWS) throw new DocumentError('tooManyRows', { limit: MAX_ROWS });
}

export const letterOf = (column: number): string =>
  (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

export const columnOf = (letters: string): number =>
  [...letters.toUpperCase()].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;

export const tidy = (text: string): string => text.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim();
