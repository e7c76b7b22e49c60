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
