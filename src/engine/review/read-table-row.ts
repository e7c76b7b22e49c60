import { countWords } from '../documents/classify-text.js';

const RESPONSIBILITY_CODE = /^(?:[RACIS](?:\s?[/,]\s?[RACIS])*|[-–—xX✓])$/u;
const LONGEST_COLUMN_TITLE = 4;

/**
 * `header`: the first row of a wide table, with only short titles. `matrix`: a row of a responsibility matrix, which
 * names an activity without saying how it is done.
 */
export function readTableRow(line: string, isFirst: boolean): 'header' | 'matrix' | undefined {
  const cells = line.split('|').flatMap((cell) => cell.trim() || []);
  if (cells.length < 3) return undefined;
  if (cells.slice(1).every((cell) => RESPONSIBILITY_CODE.test(cell))) return 'matrix';
  return isFirst && !/\d/.test(line) && cells.every((cell) => countWords(cell) <= LONGEST_COLUMN_TITLE)
    ? 'header'
    : undefined;
}
